import { expect, test } from 'vitest';
import { at } from '../../../../../tests/support/maps.ts';
import { boundsOfSize, centreOf, hexesIn, hexId } from '../../../../kits/hex/index.ts';
import { setField } from '../../../document/patch.ts';
import { createMap } from '../../../document/plan.ts';
import { hideAllHexes, hideHexes, keepSecret } from '../../../document/edits/secrets.ts';
import { isRevealed, shownRecords } from '../../../document/shown.ts';
import { copy, paste } from '../state/clip.ts';
import { Editor } from '../state/editor.ts';
import { erase } from '../state/edits.ts';
import { hexWords } from '../state/words.ts';
import { ToolController } from './index.ts';

function refereeing(size = 10) {
  const bounds = boundsOfSize(size, size);
  const all = [...hexesIn(bounds)];
  const map = createMap({
    title: '',
    bounds,
    base: { hexes: all.map((hex) => [hex, { terrain: 'plain' }]) },
  });
  const editor = new Editor(map, { notify() {}, announce() {} });
  const controller = new ToolController(editor);
  const point = (x, y) => centreOf(map.meta.layout, at(x, y));
  const revealed = () => all.filter((hex) => isRevealed(map, hex)).map((hex) => hexId(bounds, hex));
  /** Whether a viewer could have seen the word after any transaction from now on. */
  const watchFor = (word) => {
    let seen = false;
    map.observe(() => (seen ||= JSON.stringify(shownRecords(map)).includes(word)));
    return () => seen;
  };
  return { map, all, editor, history: editor.history, controller, point, revealed, watchFor };
}

test('a party reveals what it sees all along its way, in one step to undo', () => {
  const { map, editor, history, controller, point, revealed } = refereeing();
  history.commit(hideAllHexes(map, true));
  editor.take('party');
  controller.tap(point(2, 2));
  const first = ['0101', '0201', '0301', '0102', '0202', '0302', '0203'];
  expect(revealed()).toEqual(first);
  controller.begin(point(2, 2));
  controller.reach(point(2, 6));
  controller.finish();
  // Each straight step brings three more hexes into sight.
  expect([revealed().length, hexWords(map.sheet(), at(2, 6))]).toEqual([
    7 + 4 * 3,
    '0206 · Plain · The party',
  ]);
  history.undo();
  expect([revealed(), map.layer('base').party]).toEqual([first, { x: 2, y: 2, sight: 1 }]);
});

test('a brush reveals nothing until it is let go, so a stroke that is dropped was never seen', () => {
  const { map, editor, history, controller, point, revealed } = refereeing();
  history.commit(hideAllHexes(map, true));
  editor.take('secrets');
  for (const end of ['cancel', 'finish']) {
    controller.begin(point(0, 0));
    controller.reach(point(0, 2));
    expect([revealed(), editor.outline.value.length]).toEqual([[], 3]);
    controller[end]();
  }
  expect(revealed()).toEqual(['0000', '0001', '0002']);
  editor.secrets.veiling.value = 'hide';
  controller.tap(point(0, 1));
  expect([revealed(), hexWords(map.sheet(), at(0, 1))]).toEqual([['0000', '0002'], '0001 · Plain · hidden']);
});

test('a press keeps a hex’s things secret, and another shows them', () => {
  const { map, editor, controller, point } = refereeing();
  map.apply([setField('variant-1', at(1, 1), 'label', 'Lair'), setField('base', at(1, 1), 'symbol', 'cave')]);
  const open = shownRecords(map);
  editor.take('secrets');
  editor.secrets.veiling.value = 'things';
  controller.tap(point(1, 1));
  expect(open.length - shownRecords(map).length).toBe(2);
  controller.tap(point(1, 1));
  expect(shownRecords(map)).toEqual(open);
});

test('what is added in secret is never in the open, not even as it is typed, erased or undone', () => {
  const { map, editor, history, watchFor } = refereeing();
  const wasSeen = watchFor('Tr');
  editor.secrets.placing.value = true;
  for (const text of ['Tr', 'Trap'])
    history.commit([setField('variant-1', at(1, 1), 'label', text)], 'label');
  history.commit(erase(map, 'variant-1', [at(1, 1)], 'all'));
  for (const step of ['undo', 'undo', 'redo']) history[step]();
  expect([map.sheet('variant-1').hex(at(1, 1)).label, wasSeen()]).toEqual(['Trap', false]);
});

test('a paste that is made in slices, and its undoing, never show a secret between them', () => {
  const source = refereeing(40);
  for (const hex of source.all) {
    const keep =
      hex.x % 2 ? hideHexes(source.map, [hex], true) : keepSecret(source.map, 'variant-1', hex, 'note', true);
    source.map.apply([setField('base', hex, 'note', 'Trap'), setField('base', hex, 'depth', 1), ...keep]);
  }
  const { map, history, watchFor, revealed } = refereeing(40);
  const clip = copy(source.map, 'variant-1', source.all);
  const wasSeen = watchFor('Trap');
  history.commit(paste(map, 'variant-1', clip, clip.handle));
  history.finish();
  expect([revealed().length, map.sheet().hex(at(39, 39)).note]).toEqual([800, 'Trap']);
  history.undo();
  history.finish();
  expect([revealed().length, wasSeen()]).toEqual([1600, false]);
});
