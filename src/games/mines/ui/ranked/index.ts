// What ranked players switch on: the classic skin and the live counters.
import type { Cleanup } from '../../../../ui/contract.ts';
import { wearClassic } from './classic.ts';
import { addCounters } from './counters.ts';
import type { Host } from './host.ts';

const OPTIONS = { classic: wearClassic, counters: addCounters };

export function followOptions(host: Host): void {
  const inUse = new Map<string, Cleanup>();
  function follow(): void {
    for (const [name, begin] of Object.entries(OPTIONS)) {
      const end = inUse.get(name);
      if (host.room.option(name)) {
        if (!end) inUse.set(name, begin(host));
      } else {
        end?.();
        inUse.delete(name);
      }
    }
  }
  const stopFollowing = host.room.onOptions(follow);
  host.ended.addEventListener('abort', () => {
    stopFollowing();
    inUse.get('counters')?.();
  });
  follow();
}
