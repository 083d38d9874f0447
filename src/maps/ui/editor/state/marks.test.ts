import { describe, expect, test } from 'vitest';
import { editing, hex, LAYOUTS } from '../../../../../tests/support/map-editing.ts';
import { noisyPicture, OGRE } from '../../../../../tests/support/marked-map.ts';
import { addPictures } from '../../../document/own-pictures.ts';
import { setField } from '../../../document/patch.ts';
import { missingBorders, removeRealm, renameRealm } from '../../../document/edits/realms.ts';
import { setRealm } from '../../../document/realms.ts';
import { findSymbols } from '../../../drawing/symbols/search.ts';
import { search } from './search.ts';

describe.each(LAYOUTS)('realms on $orientation hexes of $parity parity', (layout) => {
  function ruling() {
    const all = editing({ layout });
    all.editor.realm.value = 'Baden';
    all.editor.radius.value = 1;
    return { ...all, borders: () => all.editor.sheet.value.sides('border').length };
  }

  test('the border follows the brush, as one step to undo, and in one variant', () => {
    const { map, editor, use, where, borders } = ruling();
    use('realm', '0505');
    // Seven hexes have 18 outer sides, and each of those that touch end to end saves two.
    expect([where('realm', 'Baden').length, borders()]).toEqual([7, 18]);
    use('realm', '0505', layout.orientation === 'flat' ? '0506' : '0605');
    expect([where('realm', 'Baden').length, borders()]).toEqual([10, 22]);
    editor.history.undo();
    [editor.realm.value, editor.radius.value] = ['Ulm', 0];
    use('realm', '0505');
    expect(borders()).toBe(24);
    editor.history.commit(renameRealm(map, 'variant-1', 'Ulm', 'Baden'));
    expect([where('realm', 'Baden').length, borders(), map.sheet('variant-2').sides('border')]).toEqual([
      7,
      18,
      [],
    ]);
    editor.history.commit(removeRealm(map, 'variant-1', 'Baden'));
    expect([where('realm', 'Baden'), borders()]).toEqual([[], 0]);
  });

  test('borders are drawn from the outlines, and a fill stops at them', () => {
    const { map, editor, use, where, borders } = ruling();
    editor.bordersFollow.value = false;
    use('realm', '0505');
    expect(borders()).toBe(0);
    editor.history.commit(missingBorders(map, 'variant-1'));
    editor.erasing.value = 'realms';
    use('erase', '0505');
    [editor.realm.value, editor.fillingRealm.value] = ['Ulm', true];
    use('realm', '0000');
    expect([where('realm', 'Ulm').length, borders()]).toEqual([144 - 7, 18]);
  });
});

test('a realm stops at the shore, where it needs no border, and takes its tint to another variant', () => {
  const { map, editor, use, where, told } = editing({ size: 3 });
  use('realm', '0101');
  expect(told).toEqual([expect.stringContaining('Add a realm')]);
  map.apply([
    setField('base', hex('0100'), 'terrain', 'sea'),
    ...setRealm('variant-2', { name: 'Baden', colour: '#123456' }),
  ]);
  [editor.realm.value, editor.radius.value] = ['Baden', 4];
  use('realm', '0101');
  expect([
    where('realm', 'Baden').length,
    editor.sheet.value.sides('border'),
    editor.sheet.value.realms,
  ]).toEqual([8, [], [{ name: 'Baden', colour: '#123456' }]]);
});

test('a press puts a symbol down or takes it up, and a hex holds four', () => {
  const { editor, use, told } = editing();
  for (const id of ['ruin', 'cave', 'fort', 'cave', 'port', 'mine', 'inn', OGRE.id]) {
    editor.chooseSymbol(id);
    use('symbol', '0202');
  }
  expect(editor.sheet.value.hex(hex('0202')).symbol).toEqual(['ruin', 'fort', 'port', 'mine']);
  expect(told).toEqual([
    expect.stringContaining('room for 4'),
    expect.stringContaining('no longer has that picture'),
  ]);
  use('pick', '0202');
  expect([editor.tool.value, editor.symbol.value]).toEqual(['symbol', 'mine']);
});

test('a paste into another map brings the tints and pictures that it needs, or says why it cannot', () => {
  const realms = [
    { name: 'Baden', colour: '#123456' },
    { name: 'Elsewhere', colour: '#654321' },
  ];
  const fields = { realm: 'Baden', symbol: OGRE.id, note: 'Hm' };
  const from = editing({
    pictures: [OGRE, noisyPicture(2)],
    variants: [
      {
        name: 'A',
        realms,
        hexes: [[hex('0202'), fields]],
        sides: [[{ ...hex('0202'), direction: 0 }, 'wall']],
      },
    ],
  });
  from.use('select', '0202');
  from.editor.copy();
  const [to, full] = [editing(), editing()];
  full.map.apply(
    addPictures(
      [],
      Array.from({ length: 100 }, (_, seed) => noisyPicture(seed + 5)),
    ),
  );
  for (const { editor, use } of [to, full]) {
    editor.beginPaste();
    use(undefined, '0404');
  }
  const sheet = to.editor.sheet.value;
  expect([sheet.hex(hex('0404')), sheet.realms, sheet.pictures, sheet.sides('wall')]).toEqual([
    { terrain: 'plain', ...fields },
    [realms[0]],
    [OGRE],
    [{ ...hex('0404'), direction: 0 }],
  ]);
  expect([full.told, full.where('realm', 'Baden')]).toEqual([[expect.stringContaining('100 pictures')], []]);
  expect(['bad', 'ogre', 'hm'].map((typed) => search(to.map, 'variant-1', typed))).toEqual(
    Array(3).fill([{ hex: hex('0404'), variant: 'variant-1' }]),
  );
  to.editor.history.undo();
  expect(to.editor.sheet.value).toMatchObject({ realms: [], pictures: [] });
});

test.each([
  ['harb', 'port'],
  ['RUINS', 'ruin'],
  ['wizards tower', 'wizard-tower'],
  ['tower', 'tower'],
  ['ogre', OGRE.id],
  ['zzz', undefined],
])('a search for %s finds the symbol %s first', (typed, id) => {
  expect(findSymbols([OGRE], typed)[0]?.id).toBe(id);
});
