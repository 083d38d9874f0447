import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, copies, copyOf, meet, whole } from '../../../tests/support/maps.ts';
import { NO_CLOCKS } from '../document/clocks.ts';
import { BASE } from '../document/fields.ts';
import { setBounds } from '../document/meta.ts';
import { setField } from '../document/patch.ts';
import { clashesOf, keepShown, restoreOther } from './clashes.ts';
import { merge } from './merge.ts';
import { readUpdate, updateSince } from './updates.ts';

const OLD = 'variant-1';

/** Knows nothing of Yjs: it holds each write with the one that it replaced, and which copies have heard of it. */
class Ledger {
  writes = [];
  heard = [new Set(), new Set(), new Set()];

  wrote(copy, inverse, isUndo = false) {
    for (const { part, key, value: over, wrote: value } of inverse) {
      const known = [...this.heard[copy]].filter((write) => write.part === part && write.key === key);
      // Whoever writes over a value has knowingly replaced every write of it that they had, or in an undo their own.
      for (const write of known) write.replaced ||= write.value === over && (!isUndo || write.copy === copy);
      this.writes.push({ copy, part, key, value });
      this.heard[copy].add(this.writes.at(-1));
    }
  }

  merged(to, from) {
    for (const write of this.heard[from]) this.heard[to].add(write);
  }
}

test('three copies edited, undone, resized and merged in any order agree, and no value vanishes unlisted', () => {
  const acts = ['paint', 'paint', 'name', 'clear', 'undo', 'resize', 'merge', 'merge', 'restore', 'keep'];
  const step = fc.record({ copy: fc.nat(2), act: fc.constantFrom(...acts), pick: fc.nat(5), x: fc.nat(1) });
  let clashesSeen = 0;
  fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), (steps) => {
      const maps = copies(['Ann', 'Ben', 'Cy']);
      const [ledger, done] = [new Ledger(), [[], [], []]];
      steps.forEach(({ copy, act, pick, x }, turn) => {
        const map = maps[copy];
        const commit = (patch) => ledger.wrote(copy, done[copy][done[copy].push(map.apply(patch)) - 1]);
        if (act === 'paint')
          commit([setField(BASE, at(x, 1), 'terrain', ['sea', 'lake', 'hills'][pick % 3])]);
        else if (act === 'name') commit([setField(OLD, at(x, 1), 'name', `Town ${turn}`)]);
        else if (act === 'clear') commit([setField(OLD, at(x, 1), 'name', null)]);
        else if (act === 'undo') ledger.wrote(copy, map.undo(done[copy].pop() ?? []), true);
        else if (act === 'resize')
          commit(setBounds({ ...map.meta.bounds, ...(x ? { right: pick } : { top: -pick }) }));
        else if (act === 'merge') {
          const from = (copy + 1 + x) % 3;
          merge(map, pick === 0 ? copyOf(maps[from]) : maps[from]);
          ledger.merged(copy, from);
        } else {
          const clash = clashesOf(map).filter(({ kind }) => kind === 'record')[x];
          if (!clash) return;
          for (const write of ledger.heard[copy])
            write.replaced ||=
              write.part === clash.part && write.key === clash.key && write.value === clash.other.value;
          commit((act === 'keep' ? keepShown : restoreOther)(map, clash));
        }
      });

      const ends = [
        [0, 1, 2],
        [1, 2, 0],
        [2, 1, 0],
      ].map((order) => {
        const map = copyOf(maps[order[0]]);
        for (const other of order.slice(1)) merge(map, maps[other]);
        return map;
      });
      meet(maps[0], maps[1]);
      meet(maps[1], maps[2]);
      meet(maps[0], maps[2]);
      const stateOf = (map) => JSON.stringify([whole(map), clashesOf(map)]);
      expect(new Set([...ends, ...maps].map(stateOf)).size).toBe(1);
      expect(readUpdate(updateSince(maps[0], NO_CLOCKS)).needs.size).toBe(0);

      const clashes = clashesOf(ends[0]).filter(({ kind }) => kind === 'record');
      const isListed = ({ part, key, value }) =>
        clashes.some((clash) => clash.part === part && clash.key === key && clash.other.value === value);
      const isPresent = ({ part, key, value }) => ends[0].doc.getMap(part).get(key) === value;
      const writes = ledger.writes.filter(({ part }) => part !== 'settled');
      expect(writes.filter((write) => !write.replaced && !isPresent(write) && !isListed(write))).toEqual([]);
      // Each town's name is written once, so one that is listed although it was replaced would be a false alarm.
      if (!steps.some(({ act }) => act === 'undo' || act === 'restore'))
        expect(
          writes.filter(
            (write) => write.replaced && String(write.value).startsWith('Town') && isListed(write),
          ),
        ).toEqual([]);
      clashesSeen += clashes.length;
    }),
    { numRuns: 60 },
  );
  expect(clashesSeen).toBeGreaterThan(30);
});
