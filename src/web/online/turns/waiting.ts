import { computed, effect, signal, untracked } from '@preact/signals';
import type { Turn, TurnsDown, TurnsUp } from '../../../protocol/turns.ts';
import { Connection } from '../../base/client/connection.ts';
import { profile } from '../../base/client/profile.ts';

/** A late one is near its deadline. */
export type Waiting = Turn & { readonly isLate: boolean; readonly leftMs: number | undefined };

/** The server speaks at least once a minute. After longer, the device has probably been asleep. */
const SILENT_MS = 90_000;
const LOOK_MS = 30_000;

/** The turns that wait for this device's player, the most urgent first. */
export const waiting = signal<readonly Waiting[]>([]);

/** Differs for each thing that a player is told: that a turn has come, and that it is nearly over. */
export function keyOf({ code, number, isLate }: Waiting): string {
  return `${profile.peek()?.id} ${code} ${number}${isLate ? ' late' : ''}`;
}

export function listenForTurns(): void {
  const token = computed(() => profile.value?.token);
  effect(() => {
    const known = token.value;
    return known === undefined ? undefined : untracked(() => listenAs(known));
  });
}

function listenAs(token: string): () => void {
  let [timer, heardAt]: [number | undefined, number] = [undefined, Date.now()];
  function show(message: TurnsDown): void {
    // This device's clock may be wrong.
    const now = message.now + Date.now() - heardAt;
    const turns = message.turns.filter(({ due }) => !due || due.at > now);
    waiting.value = turns.map((turn) => ({
      ...turn,
      isLate: turn.due !== null && now >= turn.due.warnAt,
      leftMs: turn.due ? turn.due.at - now : undefined,
    }));
    const moments = turns.flatMap(({ due }) => (due ? [due.warnAt, due.at] : [])).filter((at) => at > now);
    clearTimeout(timer);
    if (moments.length > 0)
      timer = window.setTimeout(() => show(message), Math.min(now + LOOK_MS, ...moments) - now);
  }
  const connection: Connection<TurnsUp, TurnsDown> = new Connection('me/turns', {
    isPatient: true,
    opened: () => void connection.send({ type: 'hello', token }),
    hear(message) {
      heardAt = Date.now();
      show(message);
    },
  });
  const wake = (): void => {
    if (!document.hidden && Date.now() - heardAt > SILENT_MS) connection.restart();
  };
  document.addEventListener('visibilitychange', wake);
  return () => {
    document.removeEventListener('visibilitychange', wake);
    connection.close();
    clearTimeout(timer);
    waiting.value = [];
  };
}
