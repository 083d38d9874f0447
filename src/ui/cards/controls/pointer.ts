import { pileNamed } from '../../../kits/cards/piles.ts';
import { claimDrags } from '../../element.ts';
import type { Point } from '../../viewport/camera.ts';
import type { Felt } from '../look/felt.ts';
import { pilesUnder } from '../layout/arrange.ts';
import { type Spot, spotAt } from '../look/spots.tsx';
import type { Controller } from './controller.ts';

/** Pixels that a press may wander and still be a tap. */
const SHORTEST_DRAG = 7;
/** Those who double-click by habit must not also play the card that the first click uncovered. */
const DOUBLE_CLICK_MS = 280;

type Gesture =
  | { readonly phase: 'idle' }
  | { readonly phase: 'pressed'; readonly pointer: number; readonly spot: Spot; readonly from: Point }
  | { readonly phase: 'dragging'; readonly pointer: number; readonly grip: Point };

/** The mouse, a finger or a pen. */
export function watchPointer(felt: Felt, controller: Controller, signal: AbortSignal): void {
  const { element } = felt;
  let gesture: Gesture = { phase: 'idle' };
  let lastPlay = { at: -Infinity, x: 0, y: 0 };

  function down(event: PointerEvent): void {
    // A second finger is a pinch, or a slip.
    if (!event.isPrimary) return cancel();
    const spot = spotAt(felt.scene, event.target);
    if (!spot) return felt.held && felt.hold(undefined);
    felt.pointAt(spot);
    if (event.button === 2 && spot.card) controller.sendHome(spot.card);
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    gesture = { phase: 'pressed', pointer: event.pointerId, spot, from: { x: event.x, y: event.y } };
  }

  function move(event: PointerEvent): void {
    if (gesture.phase === 'idle' || gesture.pointer !== event.pointerId) return;
    if (gesture.phase === 'pressed') {
      const { spot, from, pointer } = gesture;
      if (!spot.card || distance(event, from) < SHORTEST_DRAG) return;
      gesture = { phase: 'idle' };
      // An undo by key may have taken the card away since the press.
      if (felt.cursor.card !== spot.card || !controller.lift(spot.card)) return;
      const corner = felt.boxFrom(spot.card);
      // An enlarged card shrinks to the tableau's size, and must stay under the finger.
      const table = element.getBoundingClientRect();
      const shrunk = 1 - felt.layout.card.width / felt.layout.piles.get(spot.pile)!.base.width;
      const grip = { x: from.x - corner.x, y: from.y - corner.y };
      gesture = {
        phase: 'dragging',
        pointer,
        grip: { x: grip.x - (grip.x - table.x) * shrunk, y: grip.y - (grip.y - table.y) * shrunk },
      };
    }
    felt.carry(cornerAt(event, gesture.grip));
  }

  function up(event: PointerEvent): void {
    const ended = gesture;
    if (ended.phase === 'idle' || ended.pointer !== event.pointerId) return;
    gesture = { phase: 'idle' };
    if (ended.phase === 'dragging')
      return controller.drop(pilesUnder(felt.layout, cornerAt(event, ended.grip)));
    if (event.timeStamp - lastPlay.at < DOUBLE_CLICK_MS && distance(event, lastPlay) < SHORTEST_DRAG) return;
    const before = felt.scene;
    controller.tap(ended.spot, cornerAt(event, element.getBoundingClientRect()));
    // Only a draw to the waste is harmless enough to be repeated at once.
    const counts = ended.spot.card
      ? felt.scene !== before
      : !pileNamed(before.piles, 'waste') && ended.spot.pile === 'stock';
    if (counts) lastPlay = { at: event.timeStamp, x: event.x, y: event.y };
  }

  function cancel(): void {
    if (gesture.phase === 'dragging') felt.hold(undefined);
    gesture = { phase: 'idle' };
  }

  /** Two presses with an Undo, say, between them are no double click. */
  function elsewhere(event: Event): void {
    if (!event.composedPath().includes(element) || event.type === 'keydown') lastPlay.at = -Infinity;
  }

  /** A press on the bare felt would take the focus off the table. */
  function keepKeys(event: MouseEvent): void {
    event.preventDefault();
    felt.pointAt(felt.cursor, true);
  }

  /** Assistive tools send a click with no press before it. */
  function click(event: MouseEvent): void {
    const spot = event.detail === 0 ? spotAt(felt.scene, event.target) : undefined;
    if (!spot) return;
    felt.pointAt(spot);
    controller.tap(spot);
  }

  claimDrags(element, signal, 1);
  element.addEventListener('pointerdown', down, { signal });
  element.addEventListener('pointermove', move, { signal });
  element.addEventListener('pointerup', up, { signal });
  element.addEventListener('pointercancel', cancel, { signal });
  element.addEventListener('mousedown', keepKeys, { signal });
  element.addEventListener('click', click, { signal });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('blur', cancel, { signal });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, elsewhere, { signal, capture: true });
}

function cornerAt(pointer: Point, grip: Point): Point {
  return { x: pointer.x - grip.x, y: pointer.y - grip.y };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
