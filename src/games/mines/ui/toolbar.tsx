import type { ReadonlySignal } from '@preact/signals';
import { Bomb, Flag, Shovel, ZoomIn, ZoomOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../../ui/widgets/button.tsx';
import type { BoardView } from './board-view.ts';
import type { Hand } from './controls/hand.ts';

/** Mines less flags. It goes below zero. */
export function Counter({ left }: { left: ReadonlySignal<number> }): VNode {
  return (
    <span class="readout" role="group" aria-label="Mines left" title="Mines left">
      <Bomb size={20} fill="currentColor" />
      <span>{left}</span>
    </span>
  );
}

export function Tools({ board, hand }: { board: BoardView; hand: Hand | undefined }): VNode {
  return (
    <>
      <IconButton
        icon={ZoomOut}
        label="Zoom out"
        disabled={!board.canZoomOut.value}
        onClick={() => board.zoom('out')}
      />
      <IconButton
        icon={ZoomIn}
        label="Zoom in"
        disabled={!board.canZoomIn.value}
        onClick={() => board.zoom('in')}
      />
      {hand && <FlagSwitch hand={hand} />}
    </>
  );
}

function FlagSwitch({ hand: { tool } }: { hand: Hand }): VNode {
  const flagging = tool.value === 'flag';
  return (
    <button
      class="mines-switch"
      type="button"
      role="switch"
      aria-label="Tap to flag"
      aria-checked={flagging}
      title={flagging ? 'A tap flags. Switch to opening' : 'A tap opens. Switch to flagging'}
      onClick={() => (tool.value = flagging ? 'open' : 'flag')}
    >
      <span class={flagging ? '' : 'chosen'}>
        <Shovel size={22} />
      </span>
      <span class={flagging ? 'chosen' : ''}>
        <Flag size={22} />
      </span>
    </button>
  );
}
