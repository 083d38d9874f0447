// Damages a real sample a little, so that most of it still gets past a reader's first checks.
import { oneOf } from '../../src/core/random.ts';

const NUMBERS = [
  '0 -0 1 -1 2 7 8 52 99 255 256 319 320 321 65535 65536 0.5 -0.5 1e-7 5e-324 180 -180 90 -90 360',
  '1000000 999999999 2147483648 4294967295 4294967296 9007199254740993 1e21 1e308 -1e308 1e999',
].flatMap((line) => line.split(' '));

/** Names that every JavaScript object has, and characters that mean something to a format or a terminal. */
const WORDS = [
  ...'__proto__ constructor toString valueOf length nan Infinity null true pastimery terrain name'.split(' '),
  ...String.raw`" ' \ < > & &#0; ]]> { } [ ] : , ; = # // - . * ^ @0 $& =1+1`.split(' '),
  ...'| |\t|\r|\n|\0|\u001B[2J|\u0085|\u2028|\u202E|\uFEFF|\uFFFF'.split('|'),
  ...'é ß İ ſ \u212A … ﷺ 💣 ٣'.split(' '),
];

const DEEP = 20_000;
const JSON_VALUES = [
  ...'null true false [] {} [[]] [null] [0,0] "" "\\ud800" {"length":4294967295}'.split(' '),
  '{"__proto__":{"planted":1}}',
  '{"toString":0,"valueOf":0}',
  '['.repeat(DEEP) + ']'.repeat(DEEP),
  `${'{"a":'.repeat(DEEP)}0${'}'.repeat(DEEP)}`,
  JSON.stringify('x'.repeat(100_000)),
];

/** What a repeat may add, in characters. It is enough to show work that grows with the square of the length. */
const LONGEST_REPEAT = 300_000;

const timesFor = (length, below) =>
  Math.min(oneOf([2, 2, 3, 10, 400, 5000, 200_000], below), Math.ceil(LONGEST_REPEAT / (length + 1)));

/** Changes one item of a list. `strange` makes an item that the sample does not have. */
function changeList(items, below, strange) {
  const at = below(items.length + 1);
  const run = items.slice(at, at + 1 + below(6));
  return oneOf(
    [
      () => items.toSpliced(at, run.length),
      () => items.toSpliced(at, 1),
      () => items.toSpliced(at, 1, strange()),
      () => items.toSpliced(at, 0, strange()),
      () => items.toSpliced(at, 1, items[below(items.length + 1)] ?? strange()),
      () => items.toSpliced(at, run.length, ...run.toReversed()),
      () => items.slice(0, at),
      () => {
        const copies = Array(timesFor(JSON.stringify(run).length, below)).fill(run);
        return [items.slice(0, at), ...copies, items.slice(at)].flat();
      },
    ],
    below,
  )();
}

function changeBytes(bytes, below) {
  const at = below(bytes.length);
  if (below(2) === 0)
    return bytes.with(at, oneOf([bytes[at] ^ (1 << below(8)), oneOf(bytes, below), 0xff], below));
  return changeList([...bytes], below, () => oneOf([0, 1, 0x7f, 0x80, 0xff, below(256)], below));
}

function changeText(text, below) {
  const word = () => oneOf(WORDS, below).repeat(below(8) === 0 ? timesFor(2, below) : 1);
  if (below(4) === 0) return changeList(text.split('\n'), below, word).join('\n');
  const tokens = text.match(/\d+|\p{L}+|[^]/gu) ?? [];
  const numbers = [...tokens.keys()].filter((at) => /^\d/.test(tokens[at]));
  if (numbers.length > 0 && below(3) === 0)
    return tokens.with(oneOf(numbers, below), oneOf(NUMBERS, below)).join('');
  return changeList(tokens, below, word).join('');
}

/** Stands for text that `JSON.stringify` cannot make. */
const HOLE = '\u0007hole';

function changeJson(root, below) {
  const filling = oneOf(
    [oneOf(NUMBERS, below), oneOf(JSON_VALUES, below), `"${oneOf(NUMBERS, below)}"`],
    below,
  );
  const change = (value) => {
    if (below(4) === 0) return HOLE;
    if (typeof value === 'number')
      return oneOf(
        [value + 1, value - 1, -value, value / 2, value * 10, Number(oneOf(NUMBERS, below))],
        below,
      );
    if (typeof value === 'string') return below(3) === 0 ? oneOf(WORDS, below) : changeText(value, below);
    if (typeof value !== 'object' || value === null) return !value;
    if (Array.isArray(value)) return changeList(value, below, () => HOLE);
    const entries = Object.entries(value);
    const strange = () => [oneOf(WORDS, below), oneOf([HOLE, ...Object.values(value)], below)];
    return Object.fromEntries(changeList(entries, below, strange));
  };
  // A step at a time, so that one long list does not get all the changes.
  const descend = (value) => {
    const keys = typeof value === 'object' && value !== null ? Object.keys(value) : [];
    if (keys.length === 0 || below(7) === 0) return change(value);
    const key = oneOf(keys, below);
    return Array.isArray(value)
      ? value.with(Number(key), descend(value[key]))
      : { ...value, [key]: descend(value[key]) };
  };
  return JSON.stringify(descend(root), null, 1).replace(JSON.stringify(HOLE), () => filling);
}

/** Undefined unless it is JSON that can be written again. */
function jsonOf(text) {
  try {
    const value = JSON.parse(text);
    return JSON.stringify(value) && value;
  } catch {
    return undefined;
  }
}

function changeOnce(sample, below) {
  if (sample.length === 0) return sample;
  if (typeof sample !== 'string') return Buffer.from(changeBytes(sample, below));
  if (below(12) === 0) return changeOnce(Buffer.from(sample), below);
  if (below(6) === 0) return changeText(sample, below);
  const whole = jsonOf(sample);
  if (whole) return changeJson(whole, below);
  const lines = sample.split('\n');
  const at = below(lines.length);
  const line = /^[{[]/.test(lines[at]) && jsonOf(lines[at]);
  return line
    ? lines.with(at, changeJson(line, below).replaceAll('\n', '')).join('\n')
    : changeText(sample, below);
}

/** A sample is text or bytes. The result is bytes. */
export function mutate(sample, below) {
  let changed = changeOnce(sample, below);
  while (changed.length < 30_000 && below(3) === 0) changed = changeOnce(changed, below);
  return Buffer.from(changed);
}
