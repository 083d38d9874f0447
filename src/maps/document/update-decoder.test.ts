import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { UpdateDecoder } from './update-decoder.ts';

test('keys and values of any length and alphabet are read as they were written', () => {
  const texts = ['', 'sea', '\u007F', '\u0080', 'Küste', '\uFEFF海', 'w'.repeat(127), 'w'.repeat(128)];
  const records = [...texts.map((text) => [text, text]), ['number', 119], ['list', ['w', null]]];
  const [written, read] = [new Y.Doc(), new Y.Doc()];
  for (const [key, value] of records) written.getMap('base').set(key, value);
  Y.applyUpdateV2(read, Y.encodeStateAsUpdate(written), undefined, UpdateDecoder);
  expect([...read.getMap('base')]).toEqual(records);
});
