import type { ReadonlySignal } from '@preact/signals';
import type { Cleanup } from '../../ui/contract.ts';

/** Unlike `subscribe`, it does not call `listener` at once. */
export function onChange<T>(source: ReadonlySignal<T>, listener: () => void): Cleanup {
  let known = source.peek();
  return source.subscribe((value) => {
    if (value !== known) listener();
    known = value;
  });
}
