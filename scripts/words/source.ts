// Finds the messages in the source.
import { readdirSync, readFileSync } from 'node:fs';
import { type ESTree, normalizePath, parseSync, Visitor } from 'vite';
import { namesIn } from './shape.ts';

const MARKS = ['t', 'rich', 'phrase', 'builtIn'] as const;
/** These pass on a message that their caller wrote. */
const OWN_FILES = ['src/core/language.ts', 'src/ui/rich.tsx'];
/** The built-in patiences, each of which has a `name` and an `about`. */
const DATA_FILE = /^src\/kits\/cards\/built-in\/[\w-]+\.json$/;

export type Message = {
  readonly english: string;
  readonly sense: string;
  readonly mark: (typeof MARKS)[number];
  /** From the project's root. */
  readonly file: string;
  /** Where in the file its call starts, and where its English stands. */
  readonly at?: { readonly call: number; readonly start: number; readonly end: number };
};

/** Each area has a `.po` file of its own, so that a word may mean one thing in cards and another in a wargame. */
export function areaOf(file: string): string {
  if (/^src\/(kits|ui)\/cards\//.test(file)) return 'cards';
  if (/^src\/(web\/|server\/)?maps\//.test(file)) return 'maps';
  if (/^src\/(server|protocol|web\/(host|library|online|profile|scores))\//.test(file)) return 'club';
  // A game's title and blurb are on the home page.
  return /^src\/games\/([\w-]+)\/(?!manifest)/.exec(file)?.[1] ?? 'site';
}

/** As gettext joins them. */
export function keyOf({ sense, english }: Pick<Message, 'sense' | 'english'>): string {
  return `${sense}\u0004${english}`;
}

export function allMessages(): Message[] {
  return readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((name) => normalizePath(`src/${name}`))
    .filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file) || DATA_FILE.test(file))
    .toSorted()
    .flatMap((file) => messagesIn(file, readFileSync(file, 'utf8')));
}

/** Throws if one could not be translated as it is written. */
export function messagesIn(file: string, code: string): Message[] {
  if (DATA_FILE.test(file)) return namesInData(file, code);
  if (OWN_FILES.includes(file) || !/\/(language\.ts|rich\.tsx)'/.test(code)) return [];
  const messages: Message[] = [];
  new Visitor({
    CallExpression(call) {
      const mark = MARKS.find((name) => call.callee.type === 'Identifier' && call.callee.name === name);
      try {
        if (mark) messages.push({ mark, file, ...messageOf(call, mark) });
      } catch (cause) {
        const line = code.slice(0, call.start).split('\n').length;
        throw new Error(`${file}:${line}: ${cause instanceof Error ? cause.message : ''}`, { cause });
      }
    },
  }).visit(parseSync(file, code).program);
  return messages;
}

function messageOf(call: ESTree.CallExpression, mark: Message['mark']): Omit<Message, 'mark' | 'file'> {
  const [text, values, sense] = call.arguments;
  const english = textOf(text);
  const wanted = mark === 'builtIn' ? [] : namesIn(english, mark === 'rich');
  const given = values ? namesGiven(values) : [];
  if (given && given.toSorted().join() !== wanted.join())
    throw new Error(
      `the message needs the values {${wanted.join(', ')}}, and is given {${given.join(', ')}}`,
    );
  return {
    english,
    sense: sense ? textOf(sense) : '',
    at: { call: call.start, start: text!.start, end: text!.end },
  };
}

function textOf(node: ESTree.Argument | undefined): string {
  if (node?.type === 'Literal' && typeof node.value === 'string' && node.value !== '') return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0]!.value.cooked!;
  if (node?.type === 'BinaryExpression' && node.operator === '+')
    return textOf(node.left) + textOf(node.right);
  throw new Error('a message must be written out in its call');
}

/** Undefined if they cannot be told from the call. */
function namesGiven(values: ESTree.Argument): string[] | undefined {
  if (values.type !== 'ObjectExpression') return undefined;
  const names = values.properties.flatMap((property) =>
    property.type === 'Property' && property.key.type === 'Identifier' ? [property.key.name] : [],
  );
  return names.length === values.properties.length ? names : undefined;
}

function namesInData(file: string, json: string): Message[] {
  const { name, about }: Record<string, string> = JSON.parse(json);
  return [name!, about!].map((english) => ({ english, sense: '', mark: 'builtIn', file }));
}
