import { about, BadInput } from '../core/bad-input.ts';
import { decodeText } from '../core/text-file.ts';
import { percent } from '../games/mines/solver/explain.ts';
import { chancesIn, OPEN } from '../games/mines/solver/odds.ts';
import { readUserFile } from './files.ts';
import { type FoundPosition, readPositions } from './mines-positions.ts';
import { print, printable, reportFailure } from './report.ts';

export type OddsOptions = { readonly mines?: number; readonly json?: boolean };

const MOST_BYTES = 64 * 1024 * 1024;

/** A position that no layout fits is reported, and the rest are still answered. */
export async function odds(file: string, { mines, json }: OddsOptions): Promise<void> {
  const shown = file === '-' ? 'standard input' : file;
  let positions: FoundPosition[];
  try {
    positions = readPositions(decodeText(await readUserFile(file, MOST_BYTES)), mines);
  } catch (error) {
    throw about(shown, [], error);
  }
  for (const position of positions) {
    try {
      await print((json ? asJson : describe)(position, chancesIn(position)));
    } catch (error) {
      const row = error instanceof BadInput ? Number(error.path[0] ?? 0) : 0;
      reportFailure(about(`${shown}: line ${position.lineOf(row)}`, [], error));
    }
  }
}

function asJson({ name, width }: FoundPosition, chances: Float64Array | undefined): string {
  if (!chances) return JSON.stringify({ name, verdict: 'tangled', p: null });
  // Spelling out every fraction would take longer than working them out, and most are the same as the last.
  let fraction = 0;
  let spelt = '0';
  let p = '';
  for (let cell = 0; cell < chances.length; cell++) {
    const chance = chances[cell]!;
    if (cell > 0) p += cell % width === 0 ? '],[' : ',';
    if (chance === OPEN) p += 'null';
    else {
      if (chance !== fraction) spelt = String((fraction = chance));
      p += spelt;
    }
  }
  return `${JSON.stringify({ name, verdict: 'exact' }).slice(0, -1)},"p":[[${p}]]}`;
}

function describe({ name, rows, width }: FoundPosition, chances: Float64Array | undefined): string {
  const title = name === undefined ? '' : `${printable(name)}\n`;
  if (!chances) return `${title}This position is too tangled to count\n`;
  const lines = rows.map((faces, row) =>
    Array.from(chances.subarray(row * width, (row + 1) * width), (chance, column) =>
      (chance === OPEN ? faces[column]! : brief(chance)).padStart(5),
    ).join(''),
  );
  return `${title}${lines.join('\n')}\n`;
}

function brief(chance: number): string {
  if (chance === 0 || chance === 1) return chance === 0 ? 'safe' : 'mine';
  if (chance < 0.01 || chance > 0.99) return chance < 0.01 ? '<1%' : '>99%';
  return percent(chance);
}
