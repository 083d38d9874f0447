import { expect, test } from 'vitest';
import { boundsOfSize, hexesIn } from '../../../../kits/hex/index.ts';
import { setBounds } from '../../../document/meta.ts';
import { setField } from '../../../document/patch.ts';
import { createMap } from '../../../document/plan.ts';
import { Editor } from './editor.ts';
import { ToolController } from '../tools/index.ts';

const bounds = boundsOfSize(70, 70);
const hexes = [...hexesIn(bounds)];

function editingPlain() {
  const map = createMap({
    title: 'Test',
    bounds,
    base: { hexes: hexes.map((hex) => [hex, { terrain: 'plain' }]) },
  });
  return new Editor(map, { notify() {}, announce() {} });
}

test('a large edit spreads a slice at a time, and is still one step to undo and redo', async () => {
  const editor = editingPlain();
  const { history, map } = editor;
  const controller = new ToolController(editor);
  const count = (terrain) => hexes.filter((hex) => map.sheet().hex(hex).terrain === terrain).length;
  editor.ink.value = { terrain: 'hills' };
  editor.take('fill');
  controller.tap({ x: 30, y: 30 });
  expect(count('hills')).toBeGreaterThan(0);
  expect(count('hills')).toBeLessThan(4900);
  // A drag with this tool only moves the map.
  controller.begin({ x: 1, y: 1 });
  await expect.poll(() => count('hills'), { timeout: 20_000 }).toBe(4900);

  history.undo();
  expect([count('hills') > 0, history.canUndo.value]).toEqual([true, false]);
  history.redo();
  // The next edit comes after all of it.
  history.commit([setField('base', hexes[0], 'terrain', 'lake')]);
  expect([count('hills'), count('lake')]).toEqual([4899, 1]);
  history.undo();
  history.undo();
  history.finish();
  expect(count('plain')).toBe(4900);
});

test('a large edit that crops the map does not clash with itself', () => {
  const editor = editingPlain();
  editor.settle([
    ...setBounds(boundsOfSize(5, 5)),
    ...hexes.map((hex) => setField('base', hex, 'terrain', 'sea')),
  ]);
  expect(editor.clashes.value).toEqual([]);
});
