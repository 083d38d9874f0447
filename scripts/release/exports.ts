import { dirname, resolve } from 'node:path';
import ts from 'typescript';

/** What each entry of the built package exports, with the members of each, as its users' compiler sees them. */
export function exportsOf(name: string, entries: Readonly<Record<string, { types: string }>>): string[] {
  const files = Object.values(entries).map(({ types }) => resolve(types));
  const program = ts.createProgram(files, { lib: ['lib.es2023.d.ts'], types: [], strict: true });
  const checker = program.getTypeChecker();
  const standardLibrary = dirname(ts.getDefaultLibFilePath({}));
  const isOurs = ({ declarations = [], name: member }: ts.Symbol): boolean =>
    !member.startsWith('#') &&
    declarations.some((declaration) => !declaration.getSourceFile().fileName.startsWith(standardLibrary));

  function partsOf(type: ts.Type, at: string): string[] {
    if (type.isUnion()) return type.types.flatMap((choice) => partsOf(choice, at));
    if (type.isStringLiteral()) return [`${at} = ${type.value}`];
    return [
      ...argumentsOf(type, at),
      ...checker
        .getPropertiesOfType(type)
        .filter(isOurs)
        .flatMap((member) => {
          const part = `${at}.${checker.symbolToString(member)}`;
          return [part, ...argumentsOf(checker.getTypeOfSymbol(member).getNonNullableType(), part)];
        }),
    ];
  }

  return Object.keys(entries).flatMap((entry, index) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(files[index]!)!)!;
    return checker.getExportsOfModule(module).flatMap((exported) => {
      const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
      const at = `${name}${entry.slice(1)} ${exported.name}`;
      const [value, type] = [`export ${at}`, `type ${at}`];
      const isTypeOnly = exported.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
      return [
        ...(symbol.flags & ts.SymbolFlags.Value && !isTypeOnly
          ? [value, ...partsOf(checker.getTypeOfSymbol(symbol), value)]
          : []),
        ...(symbol.flags & ts.SymbolFlags.Type
          ? [type, ...partsOf(checker.getDeclaredTypeOfSymbol(symbol), type)]
          : []),
      ];
    });
  });
}

/** By position, since a caller does not depend on their names. */
function argumentsOf(type: ts.Type, at: string): string[] {
  return [...type.getCallSignatures(), ...type.getConstructSignatures()].flatMap(({ parameters }) =>
    parameters.map((_, index) => `${at} argument ${index + 1}`),
  );
}
