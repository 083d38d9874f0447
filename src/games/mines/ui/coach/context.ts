import type { CoachJobs } from '../../../../ui/coach/jobs.ts';
import type { Remark, Messages } from '../../../../ui/coach/messages.tsx';
import type { Port, Room } from '../../../../ui/contract.ts';
import type { Input } from '../../rules/input.ts';
import type { Scene } from '../../rules/scene.ts';
import type { Answers } from '../../solver/coach/report.ts';
import type { BoardView } from '../board/board-view.ts';
import type { Overlay } from './overlay.ts';

/** The game's only one. In a replay it is not the port's. */
export const SEAT = 0;

/** The table that the coach is called to. */
export type CoachHost = {
  readonly table: HTMLElement;
  readonly board: BoardView;
  readonly port: Port<Input, Scene>;
  readonly help: NonNullable<Port<Input, Scene>['help']>;
  readonly room: Room;
  readonly ended: AbortSignal;
};

/** What the parts of the coach share. */
export type CoachContext = CoachHost & {
  readonly overlay: Overlay;
  readonly messages: Messages;
  readonly jobs: CoachJobs;
  /** Says something that was of help. The first time in a game, it adds what that costs. */
  readonly tell: (remark: Remark) => void;
};

export function ask<Kind extends keyof Answers>(
  { help }: CoachHost,
  kind: Kind,
  cancelled: AbortSignal,
): Promise<Answers[Kind]> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The answer comes from the game's own coach.
  return help.ask({ ask: kind }, cancelled) as Promise<Answers[Kind]>;
}
