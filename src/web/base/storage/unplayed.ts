// A play is only stored from its first move, so that looking at a deal leaves nothing behind. Until then its tab
// holds it, and a reload does not take away a deal that the player has been studying.
import type { Recording } from '../../../core/contract.ts';
import { parseRecording } from '../../../core/recording.ts';

const KEY = 'pastimery.unplayed';

export function keepUnplayed(id: string, recording: Recording): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ id, recording }));
  } catch {
    // The database reports it if storage is blocked or full.
  }
}

export function unplayed(id: string): Recording | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    return kept.id === id ? parseRecording(kept.recording) : undefined;
  } catch {
    return undefined;
  }
}
