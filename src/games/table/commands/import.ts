import { writeLevelFile } from '../../../core/files/level-file.ts';
import { withPictures } from '../../../core/pictures/files.ts';
import { counted } from '../../../core/words.ts';
import { checkOutput, readUserFile, writeWhole } from '../../../terminal/files.ts';
import { jsonLine, print, printable, shortList, showProgress } from '../../../terminal/report.ts';
import { finishModule, type OpenedModule } from '../formats/vassal/finish.ts';
import { LARGEST_MODULE, readModule } from '../formats/vassal/read.ts';
import { game } from '../game.ts';
import { loadGraphics } from './graphics.ts';

export type ImportOptions = { readonly output: string; readonly json?: boolean };

export async function importModule(file: string, { output, json }: ImportOptions): Promise<void> {
  await checkOutput(output);
  const { level: table, pictures, pieces, warnings } = await readUserFile(file, LARGEST_MODULE, openModule);
  await writeWhole(output, withPictures(writeLevelFile(game.id, table), pictures).join(''));
  const boards = table.boards.filter(({ type }) => type === 'plain').length;
  const counts = {
    boards,
    pieces,
    decks: table.piles.length,
    setups: table.setups.length,
    pictures: pictures.length,
  };
  if (json) return print(jsonLine({ output, name: table.name, ...counts, warnings }));
  const held = [
    counted(boards, 'board'),
    counted(pieces, 'piece'),
    counted(counts.decks, 'deck'),
    counted(counts.setups, 'set-up'),
  ];
  await print(printable(`Wrote ${output}: ${table.name}, with ${held.join(', ')}.`));
  if (warnings.length > 0) await print(shortList(warnings));
}

export async function openModule(bytes: Uint8Array): Promise<OpenedModule & { readonly pieces: number }> {
  const read = readModule(bytes);
  const opened = await finishModule(read, loadGraphics, (share) =>
    showProgress(`Drawing: ${Math.floor(100 * share)}%`),
  );
  return { ...opened, pieces: read.pieces };
}
