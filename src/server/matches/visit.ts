import type { Answer, VisitorView } from '../../protocol/matches.ts';
import { diff } from '../../protocol/patch.ts';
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

/** The JSON of the `MatchUpdate` that brings a guest up to date, unless they are so already. It must then be sent. */
export function updateFor(
  visit: Visit,
  view: VisitorView,
  chat: Chat | undefined,
  clock: number,
): string | undefined {
  const [patch, lines] = [diff(visit.view, view), chat?.since(visit.heard)];
  visit.view = view;
  if (chat) visit.heard = chat.heard;
  if (!patch && !lines && visit.answers.length === 0) return undefined;
  const answers = visit.answers.length > 0 ? `,"answers":${JSON.stringify(visit.answers.splice(0))}` : '';
  const said = lines ? `,"chat":${JSON.stringify(lines)}` : '';
  return `{"type":"update"${patch ? `,"patch":${patch}` : ''},"clock":${clock}${answers}${said}}`;
}
