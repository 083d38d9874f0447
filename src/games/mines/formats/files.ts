import { BadInput, quote } from '../../../core/bad-input.ts';
import type { FileFormats } from '../../../core/contract.ts';
import { phrase } from '../../../core/language.ts';
import { parseSetup } from '../rules/setup.ts';
import { writeGrid } from './boards/grid.ts';
import { MAX_MINES_FILE_BYTES } from './limits.ts';
import { writeMbf } from './boards/mbf.ts';
import { writeRawvf } from './replays/rawvf-write.ts';
import { readMinesFile } from './read.ts';

export const formats: FileFormats = {
  maxBytes: MAX_MINES_FILE_BYTES,
  read: readMinesFile,
  write(format, recording) {
    if (format === 'rawvf') return writeRawvf(recording);
    if (format === 'mbf') return writeMbf(parseSetup(recording.setup));
    if (format === 'txt') return writeGrid(parseSetup(recording.setup));
    throw new BadInput(
      phrase('there is no format called {text}. There are: mbf, rawvf, txt', { text: quote(format) }),
    );
  },
};
