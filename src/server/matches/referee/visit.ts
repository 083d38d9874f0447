import { worded } from '../../../core/language.ts';
import type { Answer, VisitorView } from '../../../protocol/matches.ts';
import { diff } from '../../../protocol/patch.ts';
import type { Refusal } from '../match/actions.ts';
import type { Chat, Heard } from '../match/chat.ts';
import { bufferOf, type Recall, type Text } from './guest.ts';

/** What one guest has been sent, and what they are waiting for. */
export type Visit = {
  view?: VisitorView;
  heard?: Heard;
  following?: number;
  isHidden?: boolean;
  readonly answers: Answer[];
  readonly recalls: Recall[];
};

export function answerTo(id: string, refusal: Refusal | undefined): Answer {
  if (refusal === undefined) return { id };
  return typeof refusal === 'string' ? { id, refusal } : { id, refusal: worded(refusal), phrase: refusal };
}

/** The first line of what one request is sent. The rest is the JSON of its whole view. */
export type Heading = { readonly answer?: Answer | undefined; readonly isYourTurn: boolean };

/** A longer text is kept as bytes, outside the heap, which on a small server has no room for a few of the largest. */
const LONG_TEXT = 16_384;

/** A view, with what is sent of it. All who have that view share this, so each text is worked out once. */
export class Sight {
  readonly view: VisitorView;
  #whole: Text | undefined;
  /** The last that was asked for. All who were up to date ask for the same. */
  #patch: { readonly from: VisitorView; readonly json: Text | undefined } | undefined;
  /** The last long message of this round. */
  #message:
    | { readonly head: string; readonly body: Text; readonly tail: string; readonly bytes: Uint8Array }
    | undefined;

  constructor(view: VisitorView) {
    this.view = view;
  }

  /** The JSON of the `MatchUpdate` that brings a socket up to date, unless it is so already. It must then be sent. */
  updateFor(visit: Visit, chat: Chat, clock: number): Text | undefined {
    const from = visit.view;
    const lines = chat.since(visit.heard);
    visit.view = this.view;
    visit.heard = chat.heard;
    const patch = from && this.#patchFrom(from);
    if (from && !patch && !lines && visit.answers.length === 0) return undefined;
    const answers = visit.answers.length > 0 ? `,"answers":${JSON.stringify(visit.answers.splice(0))}` : '';
    const rest = `,"clock":${clock}${answers}${lines ? `,"chat":${lines}` : ''}}`;
    if (!from) return this.#joined('{"type":"update","patch":[', this.#json, `]${rest}`);
    return patch ? this.#joined('{"type":"update","patch":', patch, rest) : `{"type":"update"${rest}`;
  }

  /** The same for one request, which gets a `Heading` and the view. Nobody then has to read the view to pass it on. */
  replyFor(visit: Visit): Text | undefined {
    if (visit.view === this.view && visit.answers.length === 0) return undefined;
    visit.view = this.view;
    const heading: Heading = { answer: visit.answers.pop(), isYourTurn: isYourTurn(this.view) };
    return this.#joined(`${JSON.stringify(heading)}\n`, this.#json, '');
  }

  get #json(): Text {
    return (this.#whole ??= compact(JSON.stringify(this.view)));
  }

  #patchFrom(from: VisitorView): Text | undefined {
    if (from === this.view) return undefined;
    if (this.#patch?.from !== from) {
      const json = diff(from, this.view);
      this.#patch = { from, json: json && compact(json) };
    }
    return this.#patch.json;
  }

  #joined(head: string, body: Text, tail: string): Text {
    if (typeof body === 'string') return head + body + tail;
    const last = this.#message;
    if (last?.body === body && last.head === head && last.tail === tail) return last.bytes;
    if (!last) queueMicrotask(() => (this.#message = this.#patch = undefined));
    this.#message = { head, body, tail, bytes: Buffer.concat([head, body, tail].map(bufferOf)) };
    return this.#message.bytes;
  }
}

function compact(json: string): Text {
  return json.length > LONG_TEXT ? Buffer.from(json) : json;
}

function isYourTurn({ match, you, scene }: VisitorView): boolean {
  const own = match.places[you ?? -1];
  const isAwaited = own !== undefined && own.awaited && !own.gaveUp;
  return match.phase === 'over' || (scene !== null && (match.turn === null || isAwaited));
}
