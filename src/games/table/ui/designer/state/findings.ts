// What a maker should know of a table that is sound, and why one that is not was refused.
import type { BadInput } from '../../../../../core/bad-input.ts';
import { MAX_LEVEL_BYTES, writeLevelFile } from '../../../../../core/files/level-file.ts';
import { isRecord } from '../../../../../core/json.ts';
import { t } from '../../../../../core/language.ts';
import { MOST_PICTURES, picturesInText } from '../../../../../core/pictures/ids.ts';
import { decimal, listed } from '../../../../../core/words.ts';
import type { Finding } from '../../../../../ui/designer.ts';
import { sentence } from '../../../../../ui/words.ts';
import { gridOf } from '../../../rules/places.ts';
import { byId, type Grid, openingOf, type Pile, type Table } from '../../../rules/table.ts';

const MOST_BYTES = 3 * MAX_LEVEL_BYTES;
const MOST_NAMED = 3;

function some(items: readonly { readonly name: string }[]): string {
  const names = items.slice(0, MOST_NAMED).map(({ name }) => t('“{text}”', { text: name }));
  return listed(
    items.length > MOST_NAMED ? [...names, t('{count} more', { count: items.length - MOST_NAMED })] : names,
  );
}

export function findingsOf(table: Table): Finding[] {
  const { kinds, piles, setups, boards, sides, charts } = table;
  const findings: Finding[] = [];
  const warn = (
    items: readonly { name: string }[],
    words: (values: { names: string; count: number }) => string,
  ): void => {
    if (items.length > 0)
      findings.push({ tone: 'warning', text: words({ names: some(items), count: items.length }) });
  };

  const file = writeLevelFile('table', table);
  const bytes = new TextEncoder().encode(file).length;
  if (bytes > MOST_BYTES) {
    const text = t(
      'The table takes {megabytes} MB without its pictures, and the limit is 3 MB. Remove a set-up or a board.',
      { megabytes: decimal(bytes / MAX_LEVEL_BYTES, 1) },
    );
    findings.push({ tone: 'fault', text });
  }
  const pictures = picturesInText(file).length;
  if (pictures > MOST_PICTURES)
    findings.push({
      tone: 'fault',
      text: t('The table has {pictures} pictures, and the limit is {most}.', {
        pictures,
        most: MOST_PICTURES,
      }),
    });

  const ownPiles = setups.flatMap((setup) => setup.piles ?? []);
  const used = new Set(
    [
      ...setups.flatMap(({ pieces }) => pieces),
      ...[...piles, ...ownPiles].flatMap(({ contents }) => contents),
    ].map(({ kind }) => kind),
  );
  if (kinds.length === 0)
    findings.push({ tone: 'warning', text: t('There is nothing to move yet. Make some counters.') });
  warn(
    kinds.filter(({ id, endless }) => !endless && !used.has(id)),
    (values) =>
      t(
        '{names} {count, plural, one {is} other {are}} in no set-up, deck or supply, so nobody can get one.',
        values,
      ),
  );
  const twins = sides.filter((side, seat) => sides.findIndex(({ name }) => name === side.name) < seat);
  warn(twins, (values) =>
    t(
      '{names} {count, plural, one {is the name} other {are each the name}} of two sides, which the log cannot tell apart.',
      values,
    ),
  );
  warn(
    charts.filter(({ text, rows, picture }) => !text && !rows && !picture),
    (values) => t('{names} {count, plural, one {is an empty chart.} other {are empty charts.}}', values),
  );

  const { pieces, name } = openingOf(table);
  const cells = new Map(boards.map((board) => [board.id, gridOf(board)]));
  const sizes = byId(kinds);
  const tooLarge = pieces.flatMap(({ kind: id, place }) => {
    const [kind, grid] = [sizes.get(id)!, 'board' in place ? cells.get(place.board) : undefined];
    const isCounter = kind.faces[0]!.shape !== 'card';
    return grid && isCounter && Math.min(kind.width, kind.height) > 1.5 * Math.max(grid.dx, grid.dy)
      ? kind
      : [];
  });
  warn([...new Set(tooLarge)], (values) =>
    t(
      '{names} {count, plural, one {is} other {are}} much larger than a cell. Make the board larger, or the counter smaller.',
      values,
    ),
  );

  const shapesIn = ({ contents }: Pile): number =>
    new Set(contents.map(({ kind }) => `${sizes.get(kind)!.width} ${sizes.get(kind)!.height}`)).size;
  warn(
    piles.filter((pile) => pile.type === 'deck' && shapesIn(pile) > 1),
    (values) =>
      t(
        '{names} {count, plural, one {has} other {have}} cards of several sizes, which can be told apart face down.',
        values,
      ),
  );
  const isNameless = (grid: Grid | undefined): boolean =>
    grid !== undefined && !grid.numbering && !grid.cells && !grid.loose;
  warn(
    boards.filter((board) => board.type === 'plain' && isNameless(board.grid)),
    (values) =>
      t(
        '{names} {count, plural, one {has} other {have}} no numbering, so the log cannot say which cell a piece went to.',
        values,
      ),
  );

  if (findings.length > 0) return findings;
  const text = t(
    'Ready to play: {count, plural, one {# kind} other {# kinds}} of counter, and {pieces, plural, one {# piece} other {# pieces}} in “{name}”.',
    { count: kinds.length, pieces: pieces.length, name },
  );
  return [{ tone: 'good', text }];
}

const FIELD_WORDS: Readonly<Record<string, string>> = {
  boxSize: t('the size of a box'),
  hexSize: t('the size of a hex'),
  dx: t('the distance between columns'),
  dy: t('the distance between rows'),
  kinds: t('the counters'),
  piles: t('the decks and cups'),
  setups: t('the set-ups'),
  start: t('the first number'),
  about: t('the description'),
  count: t('the number'),
  name: t('the name'),
  width: t('the width'),
  height: t('the height'),
  faces: t('the faces'),
  boxes: t('the boxes'),
  columns: t('the columns'),
  size: t('the size'),
  reach: t('the reach'),
  copies: t('the copies'),
};

/** The parser names a field by its path. This names the thing, and the field in words. */
export function faultWords(table: Table, { path, message }: BadInput): string {
  const [list, index] = path;
  const spelt = `"${path.join('.')}"`;
  if (list === undefined || !message.includes(spelt)) return sentence(message);
  const items: unknown = Reflect.get(table, list);
  const item: unknown = Array.isArray(items) && index !== undefined ? items[Number(index)] : undefined;
  const key = path.findLast((each) => typeof each === 'string')!;
  const field = FIELD_WORDS[key] ?? t('the {field}', { field: key });
  const owner =
    isRecord(item) && typeof item.name === 'string' && item.name
      ? t('“{text}”', { text: item.name.slice(0, 40) })
      : '';
  const subject = !owner ? field : path.length === 2 ? owner : t('{field} of {owner}', { field, owner });
  return sentence(message.replace(spelt, () => subject));
}
