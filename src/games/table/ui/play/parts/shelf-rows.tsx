// What the shelves' rows are made of.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import type { Shown } from '../../board/looks.ts';
import type { Controller, Target } from '../controller.ts';
import type { Playing } from '../dragging.ts';
import { PieceButton } from './piece-button.tsx';

/** Each piece in the page has a canvas, so a long row shows so many at a time. */
export const AT_A_TIME = 48;

export function useSome<T>(all: readonly T[]): [some: readonly T[], more: VNode | false] {
  const [most, setMost] = useState(AT_A_TIME);
  const more = all.length > most && (
    <Button repeats onClick={() => setMost(most + AT_A_TIME)}>
      {t('{count} more', { count: all.length - most })}
    </Button>
  );
  return [all.slice(0, most), more];
}

export function Pieces({ pieces, ...playing }: Playing & { pieces: readonly Shown[] }): VNode {
  const [some, more] = useSome(pieces);
  return (
    <>
      {some.map((shown) => (
        <PieceButton key={shown.piece.id} {...playing} shown={shown} />
      ))}
      {more}
    </>
  );
}

/** For whoever does not drag. It is there while something from elsewhere is held. */
export function PutHere({
  controller,
  target,
  name,
  isThere,
}: {
  controller: Controller;
  target: Target;
  name: string;
  isThere: boolean;
}): VNode | null {
  const held = controller.held.value;
  if (!held || isThere || !controller.canAct.value) return null;
  return (
    <button
      type="button"
      class="tt-put"
      aria-label={t('Put here: {name}', { name })}
      onClick={() => void controller.put(held, target)}
    >
      {t('Put here')}
    </button>
  );
}
