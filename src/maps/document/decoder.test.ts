import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { applyUpdate } from './decoder.ts';

/** `Aa` and `BB` have one hash. */
const text = fc.oneof(
  fc.constantFrom('', 'Aa', 'BB', 'sea', 'Łódź', '\uFEFFsea', '-3,4:terrain'),
  fc.string({ maxLength: 200, size: 'max' }),
  fc.string({ unit: 'grapheme' }),
);
const value = fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null), fc.array(text, { maxLength: 3 }));

function readBy(apply, update) {
  const doc = new Y.Doc();
  try {
    apply(doc, update);
  } catch {
    return 'refused';
  }
  return Array.from(doc.share.keys(), (part) => [part, [...doc.getMap(part)]]);
}

test('an update, whole or cut off, reads as Yjs itself reads it', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text, value)), fc.nat(), (writes, cut) => {
      const doc = new Y.Doc({ gc: false });
      for (const [part, key, each] of writes) doc.getMap(part).set(key, each);
      const whole = Y.encodeStateAsUpdate(doc);
      for (const update of [whole, whole.slice(0, cut % whole.length)])
        expect(readBy(applyUpdate, update)).toEqual(readBy(Y.applyUpdate, update));
    }),
  );
});
