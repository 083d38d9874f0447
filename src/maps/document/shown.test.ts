import { expect, test } from 'vitest';
import { at, copies, copyOf, ISLAND, meet } from '../../../tests/support/maps.ts';
import { Campaign, seenIn } from '../../../tests/support/secret-campaign.ts';
import { boundsOfSize, hexesIn } from '../../kits/hex/index.ts';
import { clashesOf, clashWords } from '../copies/clashes.ts';
import { mapAt, nameVersion, restoreVersion } from '../copies/versions.ts';
import { buildMap } from '../formats/build-map.ts';
import { WRITERS } from '../formats/export.ts';
import { readForeignMap } from '../formats/import.ts';
import { setBounds, setGuide } from './meta.ts';
import { setField } from './patch.ts';
import { createMap } from './plan.ts';
import {
  hideAllHexes,
  hideHexes,
  keepGuideSecret,
  keepSecret,
  keepVariantSecret,
  moveParty,
} from './edits/secrets.ts';
import { ShownFollower } from './shown-follower.ts';
import { hasSecrets, isRevealed, playersMap, shownRecords } from './shown.ts';
import { changesBetween, originOfRecords, standingRecords } from './standing.ts';
import { addVariant, deleteVariant } from './variants.ts';
import { versionsOf } from './version-list.ts';

const CORTE = at(1, 1);
const revealed = (map) => [...hexesIn(map.meta.bounds)].filter((hex) => isRevealed(map, hex));

test.each([1, 2, 3, 4])('in campaign %i the players get all that is open, and no plot changes it', (seed) => {
  const campaign = new Campaign(seed);
  const { plain, plotted } = campaign;
  const follower = new ShownFollower(plotted);
  let before = shownRecords(plotted);
  for (let round = 0; round < 25; round++) {
    campaign.move().forEach((patch, index) => [plain, plotted][index].apply(patch));
    const records = shownRecords(plain);
    expect([follower.changes(), follower.origin]).toEqual([
      changesBetween(before, records),
      originOfRecords(records),
    ]);
    plotted.apply(campaign.plot());
    expect(JSON.stringify(shownRecords(plotted))).toBe(JSON.stringify(records));
    expect(follower.changes()).toEqual([]);

    const players = playersMap(plotted);
    expect(JSON.stringify(seenIn(players), sorted)).toBe(JSON.stringify(campaign.expected(), sorted));
    // A viewer stores the first, and may share the second.
    expect(JSON.stringify([standingRecords(players), shownRecords(players)])).toBe(
      JSON.stringify([records, records]),
    );
    expect([hasSecrets(plotted), hasSecrets(players)]).toEqual([true, false]);
    before = records;
  }
});

function sorted(_key, value) {
  return value?.constructor === Object
    ? Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1))
    : value;
}

test('a secret settlement takes its name with it, and a secret name leaves the settlement', () => {
  const shown = (field) => {
    const map = createMap(ISLAND);
    map.apply(keepSecret(map, 'variant-2', CORTE, field, true));
    return playersMap(map).layer('variant-2').hex(CORTE);
  };
  expect([shown('settlement'), shown('name')]).toEqual([{}, { settlement: 'town' }]);
});

test('a flag counts for whatever the referee sees under it, in whichever layer', () => {
  const map = createMap(ISLAND);
  map.apply([
    setField('variant-1', CORTE, 'secret:goods', true),
    setField('base', CORTE, 'secret:note', true),
    setField('variant-2', CORTE, 'note', 'A trap'),
    setField('base', CORTE, 'secret:door', 'a field of the maker’s own'),
  ]);
  expect(map.sheet('variant-1').secrecy(CORTE)).toEqual({ kept: ['goods'] });
  expect(playersMap(map).sheet('variant-2').hex(CORTE)).toEqual({
    terrain: 'plain',
    height: 12,
    settlement: 'town',
    name: 'Corte',
    'secret:door': 'a field of the maker’s own',
  });
  expect(() => setField('base', CORTE, 'secret:note', 'yes')).toThrow('should be true or false');
  expect(() => setField('base', CORTE, 'secret:terrain', true)).toThrow('Hide the whole hex');
});

test('showing a note in one variant does not show another variant’s', () => {
  const map = createMap(ISLAND);
  map.apply(keepSecret(map, 'variant-1', CORTE, 'note', true));
  map.apply(['variant-1', 'variant-2'].map((id) => setField(id, CORTE, 'note', id)));
  map.apply(keepSecret(map, 'variant-2', CORTE, 'note', false));
  const players = playersMap(map);
  expect(players.variants.map(({ id }) => players.sheet(id).hex(CORTE).note)).toEqual([
    undefined,
    'variant-2',
  ]);
});

test('the guide and the place on Earth are kept back while a hex is hidden, and the guide by choice too', () => {
  const map = createMap(ISLAND);
  map.apply(setGuide({ image: map.addImage(Uint8Array.of(1)) }));
  const shownAfter = (patch) => {
    map.apply(patch);
    const { meta, images } = playersMap(map);
    return [meta.guide !== undefined, images.size, meta.geography !== undefined];
  };
  expect(shownAfter([])).toEqual([true, 1, true]);
  expect(shownAfter(hideHexes(map, [CORTE], true))).toEqual([false, 0, false]);
  expect(shownAfter([...hideAllHexes(map, false), ...keepGuideSecret(true)])).toEqual([false, 0, true]);
});

test('hiding all is one record, and holds for hexes that the map gains', () => {
  const map = createMap(ISLAND);
  const follower = new ShownFollower(map);
  expect(map.apply(hideAllHexes(map, true))).toHaveLength(1);
  map.apply([...moveParty(map, [CORTE], 0), ...setBounds({ ...ISLAND.bounds, right: 9 })]);
  follower.changes();
  expect([revealed(copyOf(map)), follower.origin]).toEqual([[CORTE], playersMap(map).meta.origin]);
});

test('a copy of a secret variant is secret', () => {
  const map = createMap(ISLAND);
  map.apply(keepVariantSecret('variant-2', true));
  map.apply(addVariant(map, 'Later', 'variant-2').patch);
  expect(playersMap(map).variants.map(({ name }) => name)).toEqual(['410']);
});

test('copies merge what each revealed and kept, and two moves of the party are a clash', () => {
  const start = createMap({ title: '', bounds: boundsOfSize(9, 9) });
  start.apply([...hideAllHexes(start, true), setField('variant-1', at(1, 1), 'label', 'Lair')]);
  const [ann, ben] = copies(['Ann', 'Ben'], start);
  ann.apply([...moveParty(ann, [at(1, 1)], 1), ...keepSecret(ann, 'variant-1', at(1, 1), 'label', true)]);
  ben.apply([...moveParty(ben, [at(7, 7)], 1), setField('variant-1', at(1, 1), 'label', 'Dragon’s lair')]);
  meet(ann, ben);
  expect([revealed(ann).length, shownRecords(ann)]).toEqual([14, shownRecords(ben)]);
  expect(JSON.stringify(shownRecords(ann))).not.toContain('air');
  expect(clashesOf(ann).map((clash) => clashWords(ann, clash))).toEqual([
    { subject: 'The party', shown: '0707, seeing 1 hex', other: '0101, seeing 1 hex' },
  ]);
});

test('a version from before the secrets reveals none of them, whether it is viewed or restored', () => {
  const map = createMap(ISLAND);
  map.apply(hideHexes(map, [at(0, 0)], true));
  map.apply(nameVersion(map, 'Early', 0));
  map.apply([...hideAllHexes(map, true), ...keepVariantSecret('variant-1', true)]);
  map.apply([
    ...hideHexes(map, [at(0, 0), CORTE], false),
    ...keepSecret(map, 'variant-2', CORTE, 'name', true),
  ]);
  map.apply([setField('base', CORTE, 'terrain', 'hills')]);
  const [version] = versionsOf(map);
  const viewed = mapAt(map, version);
  map.apply(restoreVersion(map, version));
  expect(standingRecords(viewed)).toEqual(standingRecords(map));
  const players = playersMap(map);
  expect([revealed(map), players.variants.length]).toEqual([[CORTE], 1]);
  expect(players.sheet('variant-2').hex(CORTE)).toMatchObject({ terrain: 'plain', settlement: 'town' });
  expect(JSON.stringify(shownRecords(map))).not.toContain('Corte');
});

test('a secret variant that was deleted is still secret when a version brings it back', () => {
  const map = createMap(ISLAND);
  map.apply(nameVersion(map, 'Early', 0));
  map.apply([...keepVariantSecret('variant-1', true), ...deleteVariant('variant-1')]);
  map.apply(restoreVersion(map, versionsOf(map)[0]));
  expect(map.variants.map(({ secret }) => secret)).toEqual([true, undefined]);
});

test.each(['json', 'tmx'])('the referee’s %s is still secret when it is imported', async (format) => {
  const map = createMap(ISLAND);
  map.apply(hideAllHexes(map, true));
  map.apply([...hideHexes(map, [CORTE], false), ...keepSecret(map, 'variant-2', CORTE, 'name', true)]);
  const { content } = WRITERS[format](map.sheet('variant-2'), 'isle');
  const back = buildMap(await readForeignMap(Buffer.from(content), `isle.${format}`));
  expect([revealed(back), back.sheet('variant-1').secrecy(at(2, 2))]).toEqual([
    [at(2, 2)],
    { kept: ['name'] },
  ]);
});
