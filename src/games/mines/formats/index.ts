export { writeGrid } from './grid.ts';
export { MAX_MINES_FILE_BYTES } from './limits.ts';
export { writeMbf } from './mbf.ts';
export { writeRawvf } from './rawvf-write.ts';
export { type MinesFile, readMinesFile } from './read.ts';
