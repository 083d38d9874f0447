// What a maker should know of a table that is sound, and why one that is not was refused.
import type { BadInput } from '../../../../../core/bad-input.ts';
import { MAX_LEVEL_BYTES, writeLevelFile } from '../../../../../core/files/level-file.ts';
import { isRecord } from '../../../../../core/json.ts';
import { MOST_PICTURES, picturesInText } from '../../../../../core/pictures/ids.ts';
import { counted } from '../../../../../core/words.ts';
import type { Finding } from '../../../../../ui/designer.ts';
import { listed, sentence } from '../../../../../ui/words.ts';
import { gridOf } from '../../../rules/places.ts';
import { type Grid, openingOf, type Pile, type Table } from '../../../rules/table.ts';

const MOST_BYTES = 3 * MAX_LEVEL_BYTES;
const MOST_NAMED = 3;

function some(items: readonly { readonly name: string }[]): string {
  const names = items.slice(0, MOST_NAMED).map(({ name }) => `“${name}”`);
  return listed(items.length > MOST_NAMED ? [...names, `${items.length - MOST_NAMED} more`] : names);
}

export function findingsOf(table: Table): Finding[] {
  const { kinds, piles, setups, boards, sides, charts } = table;
  const findings: Finding[] = [];
  const warn = (items: readonly { name: string }[], one: string, many: string, rest: string): void => {
    if (items.length > 0)
      findings.push({ tone: 'warning', text: `${some(items)} ${items.length > 1 ? many : one} ${rest}` });
  };

  const file = writeLevelFile('table', table);
  const bytes = new TextEncoder().encode(file).length;
  if (bytes > MOST_BYTES) {
    const text = `The table takes ${(bytes / MAX_LEVEL_BYTES).toFixed(1)} MB without its pictures, and the limit is 3 MB. Remove a set-up or a board.`;
    findings.push({ tone: 'fault', text });
  }
  const pictures = picturesInText(file).length;
  if (pictures > MOST_PICTURES)
    findings.push({
      tone: 'fault',
      text: `The table has ${pictures} pictures, and the limit is ${MOST_PICTURES}.`,
    });

  const ownPiles = setups.flatMap((setup) => setup.piles ?? []);
  const used = new Set(
    [
      ...setups.flatMap(({ pieces }) => pieces),
      ...[...piles, ...ownPiles].flatMap(({ contents }) => contents),
    ].map(({ kind }) => kind),
  );
  if (kinds.length === 0)
    findings.push({ tone: 'warning', text: 'There is nothing to move yet. Make some counters.' });
  warn(
    kinds.filter(({ id, endless }) => !endless && !used.has(id)),
    'is',
    'are',
    'in no set-up, deck or supply, so nobody can get one.',
  );
  const twins = sides.filter((side, seat) => sides.findIndex(({ name }) => name === side.name) < seat);
  warn(twins, 'is the name', 'are each the name', 'of two sides, which the log cannot tell apart.');
  warn(
    charts.filter(({ text, rows, picture }) => !text && !rows && !picture),
    'is an empty chart.',
    'are empty charts.',
    '',
  );

  const { pieces, name } = openingOf(table);
  const cells = new Map(boards.map((board) => [board.id, gridOf(board)]));
  const sizes = new Map(kinds.map((kind) => [kind.id, kind]));
  const tooLarge = pieces.flatMap(({ kind: id, place }) => {
    const [kind, grid] = [sizes.get(id)!, 'board' in place ? cells.get(place.board) : undefined];
    const isCounter = kind.faces[0]!.shape !== 'card';
    return grid && isCounter && Math.min(kind.width, kind.height) > 1.5 * Math.max(grid.dx, grid.dy)
      ? kind
      : [];
  });
  warn(
    [...new Set(tooLarge)],
    'is',
    'are',
    'much larger than a cell. Make the board larger, or the counter smaller.',
  );

  const shapesIn = ({ contents }: Pile): number =>
    new Set(contents.map(({ kind }) => `${sizes.get(kind)!.width} ${sizes.get(kind)!.height}`)).size;
  warn(
    piles.filter((pile) => pile.type === 'deck' && shapesIn(pile) > 1),
    'has',
    'have',
    'cards of several sizes, which can be told apart face down.',
  );
  const isNameless = (grid: Grid | undefined): boolean =>
    grid !== undefined && !grid.numbering && !grid.cells && !grid.loose;
  warn(
    boards.filter((board) => board.type === 'plain' && isNameless(board.grid)),
    'has',
    'have',
    'no numbering, so the log cannot say which cell a piece went to.',
  );

  if (findings.length > 0) return findings.map((finding) => ({ ...finding, text: finding.text.trim() }));
  const text = `Ready to play: ${counted(kinds.length, 'kind')} of counter, and ${counted(pieces.length, 'piece')} in “${name}”.`;
  return [{ tone: 'good', text }];
}

const FIELD_WORDS: Readonly<Record<string, string>> = {
  boxSize: 'size of a box',
  hexSize: 'size of a hex',
  dx: 'distance between columns',
  dy: 'distance between rows',
  kinds: 'counters',
  piles: 'decks and cups',
  setups: 'set-ups',
  start: 'first number',
  about: 'description',
  count: 'number',
};

/** The parser names a field by its path. This names the thing, and the field in words. */
export function faultWords(table: Table, { path, message }: BadInput): string {
  const [list, index] = path;
  const reason = /^"[^"]*" (.*)/s.exec(message)?.[1];
  if (reason === undefined || list === undefined) return sentence(message);
  const items: unknown = Reflect.get(table, list);
  const item: unknown = Array.isArray(items) && index !== undefined ? items[Number(index)] : undefined;
  const field = path.findLast((key) => typeof key === 'string')!;
  const owner =
    isRecord(item) && typeof item.name === 'string' && item.name ? `“${item.name.slice(0, 40)}”` : '';
  if (path.length === 2 && owner) return sentence(`${owner} ${reason}`);
  return sentence(`the ${FIELD_WORDS[field] ?? field}${owner && ` of ${owner}`} ${reason}`);
}
