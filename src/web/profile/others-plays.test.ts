import { expect, test } from 'vitest';
import { Account, deviceOf } from '../../../tests/support/devices.ts';
import { hideOthersPlays } from './others-plays.ts';
import { adopt, markTheRest, setAside } from './sync/owning.ts';

test('on a shared device, each is offered only their own games, and nothing is taken off it', async () => {
  const tablet = deviceOf(new Account('ann'));
  const seenBy = (playerId) =>
    tablet.with(async ({ plays }) => {
      hideOthersPlays(plays, playerId);
      return (await plays.list()).map(({ id }) => id).toSorted();
    });
  await tablet.play('ann-begun', '');
  await tablet.play('ann-won', 'open 2, open 4');
  await tablet.with((site) => markTheRest(site, 'ann', false));
  await tablet.play('guest-begun', '');
  await tablet.play('guest-won', 'open 2, open 4');
  expect(await seenBy(undefined)).toEqual(['ann-won', 'guest-begun', 'guest-won']);

  await tablet.with((site) => markTheRest(site, 'ben', true));
  await tablet.play('ben-begun', '');
  expect(await seenBy('ben')).toEqual(['ben-begun', 'guest-won']);
  expect(await tablet.with(({ plays }) => plays.get('ann-begun'))).toBeUndefined();

  await tablet.with((site) => markTheRest(site, 'ben', false));
  await tablet.with((site) => markTheRest(site, 'ann', true));
  expect(await seenBy('ann')).toEqual(['ann-begun', 'ann-won', 'guest-won']);
  await tablet.with(async (site) => adopt('ann', await setAside(site, 'ann')));
  expect(await seenBy('ann')).toHaveLength(5);
});
