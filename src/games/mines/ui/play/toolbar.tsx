import type { ReadonlySignal } from '@preact/signals';
import { Bomb, Flag, GraduationCap, Shovel, ZoomIn, ZoomOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../core/language.ts';
import { CoachButton, HintButton } from '../../../../ui/coach/buttons.tsx';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import type { BoardView } from '../board/board-view.ts';
import type { Controller } from '../controls/controller.ts';
import type { WithCoach } from '../coach/load.ts';

/** Mines less flags. It goes below zero. */
export function Counter({ left }: { left: ReadonlySignal<number> }): VNode {
  return (
    <span class="readout" role="group" aria-label={t('Mines left')} title={t('Mines left')}>
      <Bomb size={20} fill="currentColor" />
      <span>{left}</span>
    </span>
  );
}

type Coaching = {
  readonly withCoach: WithCoach;
  readonly over: ReadonlySignal<boolean>;
  readonly review: () => void;
};
type Props = {
  readonly board: BoardView;
  /** A replay has none, and its coach only reviews. */
  readonly controller: Controller | undefined;
  readonly coaching: Coaching | undefined;
};

export function Tools({ board, controller, coaching }: Props): VNode {
  return (
    <>
      <Zoom board={board} />
      {coaching && controller && <CoachButtons {...coaching} />}
      {coaching && !controller && (
        <Button icon={GraduationCap} look="quiet" onClick={coaching.review}>
          <span class="spare-words">{t('Review')}</span>
        </Button>
      )}
      {controller && <FlagSwitch controller={controller} />}
    </>
  );
}

/** A narrow toolbar has room for only one button. */
function Zoom({ board }: { board: BoardView }): VNode {
  const zoomedIn = board.canZoomOut.value;
  return (
    <>
      <span class="wide-only">
        <IconButton
          icon={ZoomOut}
          label={t('Zoom out')}
          disabled={!zoomedIn}
          onClick={() => board.zoom('out')}
        />
        <IconButton
          icon={ZoomIn}
          label={t('Zoom in')}
          disabled={!board.canZoomIn.value}
          onClick={() => board.zoom('in')}
        />
      </span>
      <span class="mines-one-zoom">
        <IconButton
          icon={zoomedIn ? ZoomOut : ZoomIn}
          label={zoomedIn ? t('Show the whole board') : t('Zoom in')}
          onClick={() => board.toggleZoom()}
        />
      </span>
    </>
  );
}

function CoachButtons({ withCoach, over, review }: Coaching): VNode {
  return (
    <>
      <CoachButton onClick={() => void withCoach((coach) => coach.openMenu(review))} />
      <HintButton disabled={over.value} onClick={() => void withCoach((coach) => coach.hint())} />
    </>
  );
}

function FlagSwitch({ controller: { tool } }: { controller: Controller }): VNode {
  const flagging = tool.value === 'flag';
  return (
    <button
      class="mines-switch"
      type="button"
      role="switch"
      aria-label={t('Tap to flag')}
      aria-checked={flagging}
      title={flagging ? t('A tap flags. Switch to opening') : t('A tap opens. Switch to flagging')}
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
