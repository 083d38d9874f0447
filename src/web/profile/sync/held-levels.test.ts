import { beforeEach, expect, test } from 'vitest';
import { fillDisk, fillLocalStorage } from '../../../../tests/support/browser-storage.ts';
import { Account, deviceOf, level } from '../../../../tests/support/devices.ts';
import { digest } from '../../../core/digest.ts';
import { ServerFault } from '../../base/client/transport.ts';
import { writeLedger } from './ledger.ts';
import { inWords, thingsHere } from './owning.ts';

let ann;
beforeEach(() => void (ann = new Account('ann')));
const device = () => deviceOf(ann);

async function inTurns(...devices) {
  for (const one of devices) expect(await one.sync()).toEqual([]);
}

test('levels go on syncing while localStorage is full', async () => {
  const [phone, laptop] = [device(), device()];
  for (const one of [phone, laptop]) one.with(fillLocalStorage);
  await phone.draw('a', 1);
  await inTurns(phone, laptop);
  expect(laptop.levels()).toEqual([1]);
});

test('levels that release 0.1.0 had synced are neither sent again nor deleted, moved or not', async () => {
  const [phone, old] = [device(), [level('a', 1), level('damaged', 2)]];
  await phone.with(({ levels }) => levels.flush());
  const marks = old.map((stored) => ({
    kind: 'level',
    key: stored.id,
    revision: ann.put('level', stored.id, { format: 1, ...stored }),
    print: digest(stored),
  }));
  await writeLedger('ann', marks, { cursor: 2, epoch: ann.epoch, session: 's' });
  localStorage['pastimery.level.1.a'] = JSON.stringify(old[0]);
  localStorage['pastimery.level.1.damaged'] = '{"id":';
  const full = fillDisk(0, 'levels');
  await inTurns(phone);
  full.mockRestore();
  await inTurns(phone);
  expect([ann.revision, phone.levels()]).toEqual([2, [1]]);
});

test('drafts are not counted as levels', async () => {
  const phone = device();
  await phone.play('p', '');
  await phone.draw('saved', 1);
  await phone.with(({ levels }) => levels.put({ ...level('begun', 2), draft: true }));
  expect(inWords(await phone.with(thingsHere))).toBe('1 game, 1 level and 1 draft');
  ann.before = (method) => {
    if (method === 'POST') throw new ServerFault(413, 'no');
  };
  expect(inWords(await phone.sync())).toBe('1 game, 1 level and 1 draft');
});

test('a device knows what has replaced a level on another', async () => {
  const [phone, laptop] = [device(), device()];
  await phone.draw('a', 1);
  await inTurns(phone, laptop);
  await phone.draw('a', 2);
  await inTurns(phone, laptop);
  expect(await laptop.with(({ levels }) => levels.formerId(level('a', 1).level))).toBe('a');
});
