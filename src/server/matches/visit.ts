import { worded } from '../../core/language.ts';
import type { Answer, VisitorView } from '../../protocol/matches.ts';
import { diff } from '../../protocol/patch.ts';
import type { Refusal } from './actions.ts';
import type { Chat, Heard } from './chat.ts';
import type { Recall } from './guest.ts';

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

/** A view, with what is sent of it. All who have that view share this, so each text is worked out once. */
export class Sight {
  readonly view: VisitorView;
  #whole: string | undefined;
  /** The last that was asked for. All who were up to date ask for the same. */
  #patch: { readonly from: VisitorView; readonly json: string | undefined } | undefined;
  #update: { readonly patch: string; readonly rest: string; readonly json: string } | undefined;

  constructor(view: VisitorView) {
    this.view = view;
  }

  /** The JSON of the `MatchUpdate` that brings a socket up to date, unless it is so already. It must then be sent. */
  updateFor(visit: Visit, chat: Chat, clock: number): string | undefined {
    const [patch, lines] = [this.#patchFrom(visit.view), chat.since(visit.heard)];
    visit.view = this.view;
    visit.heard = chat.heard;
    if (!patch && !lines && visit.answers.length === 0) return undefined;
    const answers = visit.answers.length > 0 ? `,"answers":${JSON.stringify(visit.answers.splice(0))}` : '';
    const rest = `,"clock":${clock}${answers}${lines ? `,"chat":${lines}` : ''}}`;
    if (!patch) return `{"type":"update"${rest}`;
    if (this.#update?.patch !== patch || this.#update.rest !== rest)
      this.#update = { patch, rest, json: `{"type":"update","patch":${patch}${rest}` };
    return this.#update.json;
  }

  /** The same for one request, which gets a `Heading` and the view. Nobody then has to read the view to pass it on. */
  replyFor(visit: Visit): string | undefined {
    if (visit.view === this.view && visit.answers.length === 0) return undefined;
    visit.view = this.view;
    const heading: Heading = { answer: visit.answers.pop(), isYourTurn: isYourTurn(this.view) };
    return `${JSON.stringify(heading)}\n${this.#json}`;
  }

  get #json(): string {
    return (this.#whole ??= JSON.stringify(this.view));
  }

  #patchFrom(from: VisitorView | undefined): string | undefined {
    if (from === this.view) return undefined;
    if (!from) return `[${this.#json}]`;
    if (this.#patch?.from !== from) this.#patch = { from, json: diff(from, this.view) };
    return this.#patch.json;
  }
}

function isYourTurn({ match, you, scene }: VisitorView): boolean {
  const own = match.places[you ?? -1];
  const isAwaited = own !== undefined && own.awaited && !own.gaveUp;
  return match.phase === 'over' || (scene !== null && (match.turn === null || isAwaited));
}
