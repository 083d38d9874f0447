// Closer looks at pieces: a stack fanned out, one under the mouse, and a card large enough to read.
import { ArrowDownToDot } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { clamp } from '../../../../../core/maths.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { kindOf } from '../../../rules/scene.ts';
import type { Place } from '../../../rules/table.ts';
import type { BoardView } from '../../board/board-view.ts';
import { Counter } from '../../board/counter.tsx';
import { extentOf, isCard, lookOf, type Shown } from '../../board/looks.ts';
import { whereWords } from '../../words.ts';
import type { Playing } from '../dragging.ts';
import { PieceButton } from './piece-button.tsx';
import './fan.css';

const [MOST_FANNED, MOST_PEEKED] = [60, 16];
/** Pixels between a fan and its stack, or the window's edge. */
const GAP = 8;
/** How long the mouse rests on a stack before it is shown. */
const PEEK_MS = 450;

/** Keeps an element over a piece, or under it where there is no room, until the function that it returns is called. */
function keepBy(view: BoardView, { piece, look }: Shown, element: HTMLElement): () => void {
  return view.framing.subscribe(() => {
    const [{ x, y }, { width, height }] = [view.toWindow(piece), view.viewport.camera.window];
    const { offsetWidth: across, offsetHeight: down, style } = element;
    const reach = Math.min((extentOf(look).height * view.scale) / 2, 120) + 1.5 * GAP;
    const top = clamp(
      y - reach - down > GAP ? y - reach - down : y + reach,
      GAP,
      Math.max(GAP, height - down - GAP),
    );
    const left = clamp(x - across / 2, GAP, Math.max(GAP, width - across - GAP));
    Object.assign(style, { translate: `${left}px ${top}px`, transformOrigin: `${x - left}px ${y - top}px` });
  });
}

export function Fan(playing: Playing): VNode | null {
  const { controller, boards } = playing;
  const [fan, view] = [controller.fan.value, boards.view.value];
  const element = useRef<HTMLDivElement>(null);
  const stack = fan?.place.board === view.board.id ? controller.stackAt(fan.place).toReversed() : [];
  const isShown = stack.length > 1 || (stack.length === 1 && fan!.offered !== undefined);
  useLayoutEffect(() => (isShown ? keepBy(view, stack[0]!, element.current!) : undefined));
  if (!isShown) return null;

  const { place, offered } = fan!;
  /** The first press picks one piece out of the whole stack, and later ones add or take away. */
  function pick(id: number): void {
    if (stack.every(({ piece }) => controller.selectedIds.peek().has(piece.id)))
      controller.hold({ pieces: [id] }, place);
    else controller.toggle([id]);
    if (!controller.held.peek()) controller.hold(undefined);
    controller.announceHeld();
  }
  return (
    <div
      ref={element}
      key={`${place.x} ${place.y}`}
      class="tt-fan"
      role="group"
      aria-label={t('The stack, from the top')}
    >
      {stack.length > 1 &&
        stack
          .slice(0, MOST_FANNED)
          .map((shown) => (
            <PieceButton
              key={shown.piece.id}
              {...playing}
              shown={shown}
              size={isCard(shown.look) ? 110 : 52}
              onPress={() => pick(shown.piece.id)}
            />
          ))}
      {stack.length > MOST_FANNED && (
        <small>{t('and {count} more', { count: stack.length - MOST_FANNED })}</small>
      )}
      {offered && (
        <Button icon={ArrowDownToDot} onClick={() => void controller.put({ pieces: offered }, { place })}>
          {t('{count, plural, one {Move here} other {Move # here}}', { count: offered.length })}
        </Button>
      )}
    </div>
  );
}

export function Peek({ controller, boards }: Playing): VNode | null {
  const [hovered, view] = [controller.hovered.value, boards.view.value];
  const [rested, setRested] = useState<Place>();
  useEffect(() => {
    const timer = setTimeout(() => setRested(hovered), PEEK_MS);
    return () => clearTimeout(timer);
  }, [hovered]);
  const isWanted = hovered?.board === view.board.id && hovered === rested && !controller.fan.value;
  const stack = isWanted ? controller.stackAt(hovered).toReversed() : [];
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => stack[0] && keepBy(view, stack[0], element.current!));
  if (!stack[0]) return null;
  const scene = controller.scene.value;
  const place = whereWords(scene, stack[0].piece);
  return (
    <div ref={element} class="tt-fan tt-peek" aria-hidden="true">
      {stack.slice(0, MOST_PEEKED).map(({ piece, look }) => (
        <span key={piece.id}>
          <Counter
            counters={controller.counters}
            look={look}
            size={isCard(look) ? (stack.length > 1 ? 130 : 220) : 60}
          />
          {piece.label ?? kindOf(scene, piece.kind).name}
        </span>
      ))}
      <small>
        {stack.length > MOST_PEEKED
          ? t('{place}, with {count} more', { place, count: stack.length - MOST_PEEKED })
          : place}
      </small>
    </div>
  );
}

/** Presses go through it, to the board. */
export function Reading({ controller }: Playing): VNode | null {
  const [piece, ...others] = controller.selected.value;
  if (!piece || others.length > 0 || controller.lifted.value) return null;
  const { look } = controller.layout.shown(piece);
  if (!isCard(look) || (!look.face.text && !look.face.picture)) return null;
  return (
    <div class="tt-reading">
      <Counter
        counters={controller.counters}
        look={lookOf(look.face, look)}
        size={Math.min(260, innerHeight / 2, innerWidth / 1.9)}
      />
    </div>
  );
}
