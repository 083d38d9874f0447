import { phrase } from '../../core/language.ts';
import type { Person } from '../../protocol/fields.ts';
import type { Answer } from '../../protocol/matches.ts';
import { Refused } from '../base/refused.ts';
import { bufferOf, type Guest, type Message, type Text } from './referee/guest.ts';
import type { MatchRegistry } from './registry.ts';
import type { Heading } from './referee/visit.ts';

/** Within the half minute that proxies commonly allow. */
const LONGEST_MS = 25_000;

type Asked = {
  readonly message?: Message;
  /** Waits for the player's turn or the end, or else gives the last view when the time is up. */
  readonly awaitsTurn?: boolean;
};

/** Visits a match for the length of one HTTP request, as a socket would. `view` is the JSON of a `VisitorView`. */
export async function visit(
  registry: MatchRegistry,
  code: string,
  player: Person | undefined,
  { message, awaitsTurn = false }: Asked,
): Promise<{ view: Buffer; answer: Answer | undefined }> {
  let [view, timer]: [Buffer | undefined, NodeJS.Timeout | undefined] = [undefined, undefined];
  let guest!: Guest;
  const answered = new Promise<Answer | undefined>((resolve, reject) => {
    const send = (text: Text): void => {
      const bytes = bufferOf(text);
      const lineEnd = bytes.indexOf('\n');
      const { answer, isYourTurn }: Heading = JSON.parse(bytes.toString('utf8', 0, lineEnd));
      view = bytes.subarray(lineEnd + 1);
      if (message ? answer : isYourTurn || !awaitsTurn) resolve(answer);
    };
    guest = { player, stays: false, send, fail: reject };
    const late = new Refused(503, phrase('the referee did not answer. Try again'));
    timer = setTimeout(() => (view && !message ? resolve(undefined) : reject(late)), LONGEST_MS);
  });
  const admitted = registry.admit(code, guest);
  try {
    const [answer] = await Promise.all([
      answered,
      admitted.then((host) => message && host.hear(guest, message)),
    ]);
    return { view: view!, answer };
  } finally {
    clearTimeout(timer);
    admitted.then(
      (host) => host.release(guest),
      () => {},
    );
  }
}
