import { expect, test } from 'vitest';
import { Account, deviceOf } from '../../../../tests/support/devices.ts';
import { savedPlay } from '../../../../tests/support/saved.ts';

const flag = (cell) => ({ kind: 'flag', cell });
const at = (ms) => ({ ms, playedAt: ms });
const helped = (moves, ms, undone = []) => ({
  ...savedPlay('p', moves, { ...at(ms), assisted: true }),
  undone,
});
const exported = savedPlay('p', 'flag 1, flag 3', at(1000));
const undone = helped('', 2000, [flag(3), flag(1)]);

const inWords = ({ id, moves, assisted }) =>
  `${id === 'p' ? 'p' : 'branch'} ${moves}${assisted ? ' assisted' : ''}`;
const heldBy = (device) => device.with(async ({ plays }) => (await plays.list()).map(inWords).toSorted());
const merge = (device, play) => device.with(({ plays }) => plays.merge([play]));

test.each([
  ['moves undone since stay undone', undone, exported, ['p 1 assisted']],
  ['also in a game that had help before', undone, helped('flag 1, flag 3', 1000), ['p 1 assisted']],
  ['an undo made elsewhere since is taken', exported, undone, ['p 1 assisted']],
  ['a redo made elsewhere since is taken', undone, helped('flag 1', 3000, [flag(3)]), ['p 2 assisted']],
  ['a hint is not forgotten for more time played', helped('flag 1, flag 3', 500), exported, ['p 3 assisted']],
  ['nor for more moves', helped('flag 1', 500), exported, ['branch 3 assisted', 'p 2 assisted']],
  [
    'moves that redo has lost are kept',
    helped('', 2000, [flag(2)]),
    exported,
    ['branch 3 assisted', 'p 1 assisted'],
  ],
])('in an import, %s', async (_, here, incoming, expected) => {
  const device = deviceOf();
  await merge(device, here);
  await merge(device, incoming);
  expect([await merge(device, incoming), await heldBy(device)]).toEqual([0, expected]);
});

test('an older copy on a server does not take back an undo, or the help that it was', async () => {
  const ann = new Account('ann');
  const [phone, laptop] = [deviceOf(ann), deviceOf(ann)];
  await merge(phone, exported);
  await phone.sync();
  await merge(laptop, undone);
  await laptop.sync();
  await phone.sync();
  expect([await heldBy(phone), await heldBy(laptop)]).toEqual([['p 1 assisted'], ['p 1 assisted']]);
});
