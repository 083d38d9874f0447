// The types of the built package, as API Extractor reports them.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import manifest from '../../package.json' with { type: 'json' };

/** API Extractor reads one module, so each entry is a namespace in it: `pastimery/nine-bit` is `pastimery_nine_bit`. */
const ENTRIES = Object.entries(manifest.exports).map(([path, { types }]) => {
  const name = `${manifest.name}${path.slice(1)}`;
  return { name, namespace: name.replaceAll(/\W/g, '_'), file: resolve(types) };
});

/** Every export, and every type that one is made of, without the members that are marked `@internal`. */
export function readTypes(): string {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-types-'));
  try {
    const module = join(folder, 'entries.d.ts');
    const lines = ENTRIES.map(
      ({ namespace, file }) => `export * as ${namespace} from ${JSON.stringify(file)};`,
    );
    writeFileSync(module, lines.join('\n'));
    const { succeeded } = Extractor.invoke(configOf(module, folder), {
      localBuild: true,
      messageCallback: (message) => (message.handled = message.logLevel !== ExtractorLogLevel.Error),
    });
    if (!succeeded) throw new Error('The types in dist cannot be read');
    return trimmed(readFileSync(join(folder, 'types.public.api.md'), 'utf8'));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each declaration of a report, by its name. */
export function declarationsIn(report: string): Map<string, string> {
  const declarations = report.matchAll(
    /^(?:declare namespace|class|const|function|interface|type) (\w+).*(?:\n[^\n`].*)*/gm,
  );
  return new Map(Array.from(declarations, ([text, name]) => [name!, text]));
}

/** The names that each entry exports, by the name that it is imported under. */
export function exportsIn(report: string): [entry: string, names: string[]][] {
  const declarations = declarationsIn(report);
  return ENTRIES.map(({ name, namespace }) => [
    name,
    declarations.get(namespace)?.match(/\w+(?=,?$)/gm) ?? [],
  ]);
}

/** API Extractor leaves in the types that only internal members use, and notes on which declarations have comments. */
function trimmed(report: string): string {
  const declarations = declarationsIn(report.replaceAll(/^ *\/\/.*\n/gm, ''));
  const used = new Set(ENTRIES.map(({ namespace }) => namespace));
  for (const name of used) for (const word of declarations.get(name)?.match(/\w+/g) ?? []) used.add(word);
  const kept = [...declarations].flatMap(([name, text]) => (used.has(name) ? [text] : []));
  return `${kept.join('\n\n')}\n`;
}

function configOf(module: string, folder: string): ExtractorConfig {
  const compilerOptions = { module: 'preserve', lib: ['es2023', 'dom'], types: ['node'], skipLibCheck: true };
  return ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: module,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [module] } },
      apiReport: {
        enabled: true,
        reportFileName: 'types',
        reportFolder: folder,
        reportTempFolder: join(folder, 'new'),
        reportVariants: ['public'],
        includeForgottenExports: true,
      },
    },
  });
}
