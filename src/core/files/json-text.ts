import { printParseErrorCode, visit } from 'jsonc-parser';
import { phrase } from '../language.ts';
import { about, BadInput, type Path, pathOf } from '../bad-input.ts';

/** Both count from 1. */
export type Place = { readonly line: number; readonly column: number };

export const TOP: Place = { line: 1, column: 1 };

/** Hands a JSON text's content to `read`. Any `BadInput`, from the syntax or from `read`, names its line. */
export function readJsonText<T>(text: string, read: (raw: unknown) => T): T {
  const raw = parseJson(text.trimEnd(), TOP);
  try {
    return read(raw);
  } catch (error) {
    throw error instanceof BadInput ? withLine(text, TOP, error) : error;
  }
}

export function withLine(text: string, start: Place, error: BadInput): unknown {
  const path = pathOf(error);
  return path.length === 0
    ? error
    : about(phrase('line {line}', { line: start.line + linesBefore(text, path) }), [], error);
}

export function parseJson(text: string, start: Place): unknown {
  if (text === '') throw new BadInput(phrase('it is empty'));
  if (!/^\s*[{[]/.test(text))
    throw new BadInput(
      phrase('line {line}: it is not JSON, which starts with "{brace}"', { line: start.line, brace: '{' }),
    );
  try {
    return JSON.parse(text);
  } catch {
    throw syntaxFault(text, start);
  }
}

/** Engines word JSON.parse's errors differently, and often leave out the place. */
function syntaxFault(text: string, start: Place): BadInput {
  try {
    visit(
      text,
      {
        onError(code, offset, length, line, column) {
          const fault = printParseErrorCode(code)
            .replaceAll(/(?<=.)[A-Z]/g, ' $&')
            .toLowerCase();
          const cutOff = offset + length >= text.length && !text.endsWith('}');
          throw new BadInput(
            offset >= text.length || cutOff
              ? phrase('line {line}: it is cut off before the end', { line: start.line + line })
              : phrase('line {line}: it is damaged at column {column} ({fault})', {
                  line: start.line + line,
                  column: (line === 0 ? start.column : 1) + column,
                  fault,
                }),
          );
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error instanceof BadInput) return error;
  }
  return new BadInput(phrase('it is damaged: it is not valid JSON'));
}

/** How many lines come before the value at `path`, or before the nearest value round it if that one is missing. */
function linesBefore(text: string, path: Path): number {
  let found = 0;
  const enter = (line: number, here: Path): boolean => {
    const onTheWay = here.every((key, depth) => key === path[depth]);
    if (onTheWay) found = line;
    return onTheWay;
  };
  try {
    visit(text, {
      onObjectBegin: (_offset, _length, line, _column, here) => enter(line, here()),
      onArrayBegin: (_offset, _length, line, _column, here) => enter(line, here()),
      onLiteralValue: (_value, _offset, _length, line, _column, here) => enter(line, here()),
      // The visitor only stops skipping at the end of a value if it has these to call.
      onObjectEnd() {},
      onArrayEnd() {},
    });
  } catch {
    // Absurdly deep nesting overflows the visitor's stack. The nearest line so far will do.
  }
  return found;
}
