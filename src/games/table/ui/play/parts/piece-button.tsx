import type { ComponentChildren, VNode } from 'preact';
import { Counter } from '../../board/counter.tsx';
import { isCard, type Look, type Shown } from '../../board/looks.ts';
import { pieceWords } from '../../words.ts';
import type { Held } from '../controller.ts';
import { dragFrom, type Playing } from '../dragging.ts';
import './piece-button.css';

/** In pixels: the longer side of a counter and of a card in the page. */
function sizeFor(look: Look): number {
  return isCard(look) ? 84 : 42;
}

type Props = Playing & {
  readonly shown: Shown;
  readonly size?: number;
  readonly onPress?: (event: MouseEvent) => void;
};

/** A piece that is not on the board's canvas. It is pressed and dragged as those are. */
export function PieceButton({
  shown: { piece, look },
  size = sizeFor(look),
  onPress,
  ...playing
}: Props): VNode {
  const { controller } = playing;
  const isSelected = controller.selectedIds.value.has(piece.id);
  const name = pieceWords(controller.scene.peek(), piece);

  function press({ shiftKey }: MouseEvent): void {
    if (shiftKey || isSelected || controller.tool.peek() === 'select') controller.toggle([piece.id]);
    else controller.hold({ pieces: [piece.id] });
    controller.announceHeld();
  }

  function drag(event: PointerEvent): void {
    // A fan opens with all of its stack selected, and a drag from it is meant for one piece.
    const fan = onPress && controller.fan.peek();
    const selected = [...controller.selectedIds.peek()];
    const isWholeFan = fan && controller.stackAt(fan.place).length === selected.length;
    dragFrom(playing, event, { pieces: isSelected && !isWholeFan ? selected : [piece.id] }, piece.id);
  }

  return (
    <button
      type="button"
      class="tt-piece"
      aria-label={name}
      title={name}
      aria-pressed={isSelected}
      data-lifted={controller.lifted.value?.has(piece.id) || undefined}
      onPointerDown={drag}
      onClick={onPress ?? press}
      onContextMenu={(event) => {
        event.preventDefault();
        // A finger that rests before it drags has asked for no menu.
        if (event.button !== 2) return;
        if (!isSelected) controller.hold({ pieces: [piece.id] });
        controller.dialog.value = 'piece';
      }}
    >
      <Counter counters={controller.counters} look={look} size={size} />
      {piece.label && <small>{piece.label}</small>}
    </button>
  );
}

type SourceProps = Playing & {
  readonly source: Exclude<Held, { pieces: unknown }>;
  readonly name: string;
  readonly disabled?: boolean;
  readonly children?: ComponentChildren;
};

/** A kind in the supply, a deck or a cup. */
export function SourceButton({ source, name, disabled, children, ...playing }: SourceProps): VNode {
  const { controller } = playing;
  const isHeld = JSON.stringify(controller.held.value) === JSON.stringify(source);
  const look = controller.lookOf(source);
  return (
    <button
      type="button"
      class="tt-piece"
      aria-label={name}
      title={name}
      aria-pressed={isHeld}
      aria-disabled={disabled}
      onPointerDown={(event) => disabled || dragFrom(playing, event, source)}
      onClick={() => disabled || (controller.canAct.peek() && controller.hold(isHeld ? undefined : source))}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Counter
        counters={controller.counters}
        look={look}
        size={Math.min(sizeFor(look), 'pile' in source ? 64 : 84)}
      />
      {children}
    </button>
  );
}
