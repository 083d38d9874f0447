import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch.ts';

// Few keys and values, so that two of them have much in common. The keys are those that mean something to an object.
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', 'a', false),
    fc.array(tie('value'), { maxLength: 3 }),
    fc
      .array(fc.tuple(fc.constantFrom('a', '0', 'length', '__proto__', 'constructor'), tie('value')), {
        maxLength: 3,
      })
      .map(Object.fromEntries),
  ),
}));
const sorted = (json) =>
  JSON.stringify(json, (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? [
          '{}',
          ...Object.keys(part)
            .toSorted()
            .flatMap((key) => [key, part[key]]),
        ]
      : part,
  );

test('a patch that has been through JSON turns the one value into the other, and leaves the first alone', () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const [was, patch] = [sorted(before), diff(before, after)];
      expect(patch === undefined).toBe(was === sorted(after));
      expect(sorted(patch ? applyPatch(before, JSON.parse(patch)) : before)).toBe(sorted(after));
      expect(sorted(before)).toBe(was);
    }),
    { numRuns: 2000 },
  );
});

test('only what changed is sent, and the rest is shared', () => {
  const before = {
    map: { rows: ['a', 'b'] },
    shots: [
      { x: 1, y: 2 },
      { x: 3, y: 4 },
    ],
    gone: true,
  };
  const patch = JSON.parse(diff(before, { map: { rows: ['a', 'b'] }, shots: [{ x: 1, y: 5 }] }));
  expect(patch).toEqual({ shots: { length: [1], 0: { y: [5] } }, gone: [] });
  expect(applyPatch(before, patch).map).toBe(before.map);
});
