import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { savedPlay } from '../../../../tests/support/saved.ts';
import { Autosave } from './autosave.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A move is made, and the page is hidden before it has been saved. */
function closeAfterMove(setItem) {
  vi.stubGlobal('localStorage', { setItem });
  const store = { save: vi.fn(async () => 'saved') };
  const autosave = new Autosave(store, undefined, () => savedPlay('p', 'flag 1'), vi.fn(), false);
  autosave.changed(2);
  void autosave.save(true);
  return store;
}

test('a closing page leaves a copy, and begins no write until a timer shows that it lives on', async () => {
  const setItem = vi.fn();
  const store = closeAfterMove(setItem);
  // A page that is about to be frozen still settles its promises.
  await new Promise((settled) => process.nextTick(settled));
  expect(store.save).not.toHaveBeenCalled();
  await vi.runAllTimersAsync();
  expect(store.save.mock.calls).toEqual([[JSON.parse(setItem.mock.lastCall[1])]]);
});

test('with no room for the copy, the write is its only chance, and begins at once', () => {
  const store = closeAfterMove(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(store.save).toHaveBeenCalledOnce();
});
