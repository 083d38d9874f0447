import { existsSync } from 'node:fs';
import { BadInput, quote } from '../../../core/bad-input.ts';
import type { Game, LoadGame } from '../../../core/contract.ts';
import { readJsonFile } from '../../../core/files/json.ts';
import { levelLimit, readLevelFile } from '../../../core/files/level-file.ts';
import { isRecord, type Json } from '../../../core/json.ts';
import { splitPictures } from '../../../core/pictures/files.ts';
import type { Picture } from '../../../core/pictures/picture.ts';
import { counted } from '../../../core/words.ts';
import { readFonts } from '../../../terminal/fonts.ts';
import { type Paper, PAPERS } from '../../../maps/pictures/paper.ts';
import { checkOutput, readUserFile, writeWhole } from '../../../terminal/files.ts';
import { jsonLine, print, printable, shortList } from '../../../terminal/report.ts';
import type { OpenedModule } from '../formats/vassal/finish.ts';
import { LARGEST_MODULE } from '../formats/vassal/read.ts';
import { game } from '../game.ts';
import { print as printTable } from '../print/index.ts';
import { printing } from '../print/parts.ts';
import { byId, type Table } from '../rules/table.ts';
import { loadGraphics } from './graphics.ts';
import { openModule } from './import.ts';

export type PrintOptions = {
  readonly output: string;
  readonly parts: string;
  readonly paper: Paper;
  readonly json?: boolean;
};

type Opened = Omit<OpenedModule, 'warnings'>;

/** The game whose built-in levels may be named too. */
const SCENARIOS = 'wargame';

export async function printFile(source: string, options: PrintOptions, loadGame: LoadGame): Promise<void> {
  const { output, paper, json } = options;
  const parts = options.parts.split(',').map((part) => part.trim());
  const unknown = parts.find((part) => !printing.parts.some(({ id }) => id === part));
  if (unknown !== undefined)
    throw new BadInput(
      `--parts takes ${printing.parts.map(({ id }) => id).join(', ')}, and not ${quote(unknown)}`,
    );
  await checkOutput(output);
  const { level, pictures } = await open(source, loadGame);
  const given = byId(pictures);
  const { pdf, pages, warnings } = await printTable(level, {
    paper: PAPERS[paper],
    parts,
    fonts: await readFonts(),
    picture: async (id) => (given.has(id) ? forPdf(given.get(id)!) : undefined),
  });
  await writeWhole(output, pdf);
  const total = Object.values(pages).reduce((sum, count) => sum + count);
  if (json) return print(jsonLine({ output, bytes: pdf.length, pages: total, parts: pages, warnings }));
  const listed = printing.parts.flatMap(({ id, name }) =>
    pages[id] ? [`${name.toLowerCase()} ${pages[id]}`] : [],
  );
  await print(
    `${printable(`Wrote ${output}: ${counted(total, 'page')} (${listed.join(', ')}).`)}\n${printing.advice}`,
  );
  if (warnings.length > 0) await print(shortList(warnings));
}

/** A file that shares a built-in table's name is `./lesson`. */
async function open(source: string, loadGame: LoadGame): Promise<Opened> {
  const games: Game[] = [game, await loadGame(SCENARIOS)];
  const owner = games.find(({ levels }) => Object.hasOwn(levels, source));
  if (owner) return { level: await asTable(owner, owner.levels[source]!), pictures: [] };
  if (source !== '-' && !existsSync(source))
    throw new BadInput(
      `${source}: there is no such file. The built-in tables and scenarios are ${games.flatMap(({ levels }) => Object.keys(levels)).join(', ')}`,
    );
  return readUserFile(source, LARGEST_MODULE, async (bytes) => {
    if (bytes[0] === 0x50 && bytes[1] === 0x4b) return openModule(bytes);
    const { rest, read } = splitPictures(bytes, levelLimit(games[0]!));
    const level = await readJsonFile(rest, (raw) => {
      const maker = games.find(({ id }) => isRecord(raw) && raw.game === id) ?? games[0]!;
      return asTable(maker, readLevelFile(maker, raw));
    });
    return { level, pictures: [...read(level).values()] };
  });
}

async function asTable({ opensAs }: Game, level: Json): Promise<Table> {
  return game.parseLevel(opensAs ? await opensAs.level(level) : level);
}

async function forPdf(picture: Picture): Promise<Uint8Array> {
  const { type, width, height } = picture;
  if (type === 'image/png' || type === 'image/jpeg') return picture.bytes;
  const graphics = await loadGraphics();
  const { context, encode } = graphics.canvas(width, height);
  context.drawImage(
    await graphics.decode({ ...picture, name: picture.id }, width, height),
    0,
    0,
    width,
    height,
  );
  return encode('png');
}
