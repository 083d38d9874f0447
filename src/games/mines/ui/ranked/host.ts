import type { Port, Room } from '../../../../ui/contract.ts';
import type { Input } from '../../rules/input.ts';
import type { Scene } from '../../rules/scene.ts';
import type { BoardView } from '../board/board-view.ts';
import type { Controller } from '../controls/controller.ts';

/** What the view lends to the classic skin and the counters. */
export type Host = {
  readonly table: HTMLElement;
  readonly board: BoardView;
  readonly controller: Controller;
  readonly port: Port<Input, Scene>;
  readonly room: Room;
  readonly ended: AbortSignal;
};
