// A file of many JSON objects: one to a line, spread over lines, or in a list.
import { createScanner } from 'jsonc-parser';
import { type Phrase, phrase } from '../language.ts';
import { BadInput, quote } from '../bad-input.ts';

/** `source` is its text, and `line` the one on which that starts. */
export type FoundObject = {
  readonly fields: Readonly<Record<string, unknown>>;
  readonly source: string;
  readonly line: number;
};

/** Comments, and the fence that comes along when text is copied from a message. */
const REMARK = /^(#|\/\/|```)/;

/** `kind` is what an object stands for, and `longest` its most characters. Throws `BadInput` that names the line. */
export function* objectsIn(text: string, kind: Phrase, longest: number): Generator<FoundObject> {
  let line = 1;
  let isEmpty = true;
  const fault = (problem: Phrase): BadInput =>
    new BadInput(phrase('line {line}: {problem}', { line, problem }));
  for (let at = 0; at < text.length;) {
    if (text[at] === '{') {
      const source = objectAt(text.slice(at, at + longest));
      if (!source)
        throw fault(
          phrase('the {kind} that starts here is cut off, or longer than {longest} characters', {
            kind,
            longest,
          }),
        );
      const fields = fieldsOf(source);
      if (!fields) throw fault(phrase('the {kind} that starts here is not valid JSON', { kind }));
      yield { fields, source, line };
      isEmpty = false;
      line += lineEnds(source);
      at += source.length;
    } else if (/[\s,[\]]/.test(text[at]!)) {
      if (text[at++] === '\n') line++;
    } else {
      const end = text.indexOf('\n', at);
      const rest = text.slice(at, end < 0 ? undefined : end);
      if (!REMARK.test(rest))
        throw fault(
          phrase('{text} is not a {kind}, which starts with "{brace}"', {
            kind,
            text: quote(rest),
            brace: '{',
          }),
        );
      at += rest.length;
    }
  }
  if (isEmpty) throw new BadInput(phrase('it holds no {kind}', { kind }));
}

export function lineEnds(text: string): number {
  return text.split('\n').length - 1;
}

/** From the opening brace to the one that closes it. */
function objectAt(text: string): string | undefined {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length;) {
    scanner.scan();
    const token = text[scanner.getTokenOffset()];
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) return text.slice(0, scanner.getPosition());
  }
  return undefined;
}

function fieldsOf(source: string): FoundObject['fields'] | undefined {
  try {
    return JSON.parse(source);
  } catch {
    return undefined;
  }
}
