// A module, and the two texts inside one.
import { unzipSync, zipSync } from 'fflate';
import { finishModule } from '../../../src/games/table/formats/vassal/finish.ts';
import { readModule } from '../../../src/games/table/formats/vassal/read.ts';
import { fordModule } from '../../support/vassal.ts';

const files = unzipSync(fordModule());
const disguised = Buffer.from(unzipSync(files['dawn.vsav']).savedGame).toString().slice(7);
const withFile = (name, bytes) => zipSync({ ...files, [name]: bytes }, { level: 1 });

/** Whatever the reader gives must be a sound table, so finishing it may not refuse. */
const reader = (name, samples, pack) => ({
  name,
  samples,
  slowness: 5,
  ...(pack && { pack }),
  read: readModule,
  use: (read) => finishModule(read, () => Promise.reject(new Error('no canvas'))),
});

export const VASSAL = [
  reader('VASSAL module', [fordModule()]),
  reader('VASSAL build file', [files['buildFile.xml']], (bytes) => withFile('buildFile.xml', bytes)),
  reader('VASSAL saved game', [Buffer.from(disguised, 'hex').map((byte) => byte ^ 0xa7)], (savedGame) =>
    withFile('dawn.vsav', zipSync({ savedGame }, { level: 1 })),
  ),
];
