import type { Json } from '../../core/json.ts';
import type { Person } from '../../protocol/fields.ts';
import type { Answer, VisitorView, MatchUpdate } from '../../protocol/matches.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { Refused } from '../base/refused.ts';
import type { Guest, Message } from './guest.ts';
import type { MatchRegistry } from './registry.ts';

/** Within the half minute that proxies commonly allow. */
const LONGEST_MS = 25_000;

type Asked = {
  readonly message?: Message;
  /** Waits for a view that passes this, or else gives the last one when the time is up. */
  readonly until?: (view: VisitorView) => boolean;
};

/** Visits a match for the length of one HTTP request, as a socket would. */
export async function visit(
  registry: MatchRegistry,
  code: string,
  player: Person | undefined,
  { message, until = () => true }: Asked,
): Promise<{ view: VisitorView; answer: Answer | undefined }> {
  let [seen, timer]: [Json | undefined, NodeJS.Timeout | undefined] = [undefined, undefined];
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the referee's patches add up to a view.
  const view = (): VisitorView => seen as VisitorView;
  let guest!: Guest;
  const answered = new Promise<Answer | undefined>((resolve, reject) => {
    const send = (json: string): void => {
      const { patch, answers }: MatchUpdate = JSON.parse(json);
      if (patch) seen = applyPatch(seen, patch);
      if (message ? answers : until(view())) resolve(answers?.[0]);
    };
    guest = { player, stays: false, send, fail: reject };
    const late = new Refused(503, 'the referee did not answer. Try again');
    timer = setTimeout(() => (seen && !message ? resolve(undefined) : reject(late)), LONGEST_MS);
  });
  const admitted = registry.admit(code, guest);
  try {
    const [answer] = await Promise.all([
      answered,
      admitted.then((host) => message && host.hear(guest, message)),
    ]);
    return { view: view(), answer };
  } finally {
    clearTimeout(timer);
    admitted.then(
      (host) => host.release(guest),
      () => {},
    );
  }
}
