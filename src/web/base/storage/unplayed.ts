// A play is only stored from its first move, so that looking at a deal leaves nothing behind. Until then its tab
// holds it, and a reload does not take away a deal that the player has been studying.
import type { Recording } from '../../../core/contract.ts';
import { parseRecording } from '../../../core/recording.ts';
import { quietly } from './local-storage.ts';

const KEY = 'pastimery.unplayed';

export function keepUnplayed(id: string, recording: Recording): void {
  quietly(() => sessionStorage.setItem(KEY, JSON.stringify({ id, recording })));
}

export function unplayed(id: string): Recording | undefined {
  return quietly(() => {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    return kept.id === id ? parseRecording(kept.recording) : undefined;
  });
}
