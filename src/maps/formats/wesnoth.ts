// Battle for Wesnoth's .map: a line of terrain codes for each row, inside a border one hex wide.
import { BadInput, quote } from '../../core/bad-input.ts';
import { phrase, t } from '../../core/language.ts';
import { boundsOfSize, type Hex, type Layout } from '../../kits/hex/index.ts';
import { checkMapSize } from '../document/meta.ts';
import { COMMON_TERRAINS } from '../document/terrain.ts';
import { Findings, type ForeignMap, type Meaning } from './common/foreign-map.ts';

const CODE = /^([A-Z_][\w/|\\]{1,3})(\^[A-Z_][\w/|\\]{1,3})?$/;
const HEADER = /^(border_size|usage)\s*=\s*(\w*)$/;

/** By how a code begins. The first match counts. */
const MEANINGS: readonly (readonly [RegExp, Meaning])[] = [
  [/^(_off|_s|_f|Xv)/, { terrain: 'void' }],
  [/^Wwf/, { terrain: 'ford' }],
  [/^W/, { terrain: 'sea' }],
  [/^G/, { terrain: 'plain' }],
  [/^R/, { terrain: 'road' }],
  [/^H/, { terrain: 'hills' }],
  [/^M/, { terrain: 'mountain' }],
  [/^S/, { terrain: 'plain', cover: 'marsh' }],
  [/^D/, { terrain: 'desert' }],
  [/^A/, { terrain: 'snow' }],
  [/^C/, { terrain: 'castle' }],
  [/^K/, { terrain: 'castle', settlement: 'town' }],
  [/^[UIT]/, { terrain: 'cave' }],
  [/^Q/, { terrain: 'chasm' }],
  [/^X/, { terrain: 'wall' }],
  [/^\^F/, { cover: 'forest' }],
  [/^\^V/, { settlement: 'village' }],
  // A bridge can be walked over, whatever is under it.
  [/^\^B/, { terrain: 'road' }],
];

/** Farmland, decoration, barriers, fungus, doors and the like: known, but they change no terrain. */
const ORNAMENT = /^\^([GEXTPCKDUWIQ]|_)/;

export function looksLikeWesnoth(start: string): boolean {
  const lines = start.split('\n', 4).map((line) => line.trim());
  return lines.some((line) => {
    const cells = line.split(',', 2);
    return HEADER.test(line) || (cells.length === 2 && cells.every((cell) => CODE.test(codeOf(cell))));
  });
}

/** For a map inside a larger file, `firstLine` says where it begins. */
export function readWesnoth(text: string, title: string, found = new Findings(), firstLine = 1): ForeignMap {
  const { rows, border } = rowsOf(text, firstLine);
  const width = rows[0]?.cells.length ?? 0;
  const tiles = new Map<string, number>();
  const tileOf = (code: string): number => {
    if (!tiles.has(code)) {
      const meaning = MEANINGS.find(([pattern]) => pattern.test(code))?.[1];
      if (!meaning && !ORNAMENT.test(code))
        found.skip(t('The terrain code {name} is not known', { name: quote(code) }));
      tiles.set(code, found.tile(code, meaning ?? {}));
    }
    return tiles.get(code)!;
  };
  for (const [row, { line, cells }] of rows.entries()) {
    const isLast = row === rows.length - 1;
    if (isLast && (cells.length < width || (!text.endsWith('\n') && !CODE.test(codeOf(cells.at(-1)!)))))
      throw new BadInput(phrase('line {line}: it is cut off before the end', { line }));
    if (cells.length !== width)
      throw new BadInput(
        phrase('line {line}: it has {count} hexes, but the first row has {width}', {
          line,
          count: cells.length,
          width,
        }),
      );
    for (const [column, cell] of cells.entries()) {
      const [, base, overlay] = CODE.exec(codeOf(cell)) ?? [];
      if (!base)
        throw new BadInput(
          phrase('line {line}: {cell} is not a Wesnoth terrain code', { line, cell: quote(cell.trim()) }),
        );
      const names = cell.trim().split(/\s+/).slice(0, -1);
      const hex = { x: column - border, y: row - border };
      if (Math.min(column, row, width - 1 - column, rows.length - 1 - row) >= border) {
        // Off the board is one thing, though it is written as two.
        const codes = overlay && base !== '_off' ? [base, overlay] : [base + (overlay ?? '')];
        found.cells.push([hex, codes.map(tileOf)]);
        place(found, hex, names);
      } else if (names.length > 0) {
        found.skip(
          t('Line {line}: the location {name} is on the border', { line, name: quote(names.join(' ')) }),
        );
      }
    }
  }
  if (Math.min(width, rows.length) <= 2 * border)
    throw new BadInput(
      phrase('it is cut off, or has no hexes inside its border, which is the outermost ring'),
    );
  // The second column of the board is a lower one, with a border or without.
  const layout: Layout = { orientation: 'flat', parity: 'odd' };
  const bounds = boundsOfSize(width - 2 * border, rows.length - 2 * border);
  return {
    format: 'Wesnoth',
    ours: false,
    title,
    layout,
    bounds,
    terrains: COMMON_TERRAINS,
    ...found.result(),
  };
}

function rowsOf(
  text: string,
  firstLine: number,
): { rows: { line: number; cells: string[] }[]; border: number } {
  const lines: { line: number; row: string }[] = [];
  let border = 1;
  for (const [index, whole] of text.split('\n').entries()) {
    const row = whole.trim();
    const header = lines.length === 0 && HEADER.exec(row);
    const line = firstLine + index;
    if (header && header[1] === 'border_size') {
      if (!/^[01]$/.test(header[2]!))
        throw new BadInput(phrase('line {line}: its border_size should be 0 or 1', { line }));
      border = Number(header[2]);
    }
    if (row !== '' && !header) lines.push({ line, row });
  }
  const cellsOf = (row: string): string[] => row.replace(/,$/, '').split(',');
  const width = cellsOf(lines[0]?.row ?? '').length;
  checkMapSize(Math.max(1, width - 2 * border), Math.max(1, lines.length - 2 * border));
  return { rows: lines.map(({ line, row }) => ({ line, cells: cellsOf(row) })), border };
}

function codeOf(cell: string): string {
  return cell.trim().split(/\s+/).at(-1)!;
}

/** A number is where that player starts. Any other word names the place. */
function place(found: Findings, hex: Hex, names: readonly string[]): void {
  const isStart = (name: string): boolean => /^\d{1,9}$/.test(name);
  const starts = names.filter(isStart);
  const label = names.filter((name) => !isStart(name)).join(' ');
  if (starts.length > 0)
    found.fields.push([hex, { start: starts.length > 1 ? starts.map(Number) : Number(starts[0]) }]);
  if (label) found.fields.push([hex, { label }]);
}
