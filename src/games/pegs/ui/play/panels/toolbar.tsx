import type { ReadonlySignal } from '@preact/signals';
import { FastForward, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { HintButton } from '../../../../../ui/coach/buttons.tsx';
import { rich } from '../../../../../ui/rich.tsx';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { type Scene, sidesOf } from '../../../rules/scene.ts';
import type { Controller } from '../controls/controller.ts';
import type { Players } from '../players.ts';
import './toolbar.css';

type Props = {
  readonly phase: ReadonlySignal<Scene>;
  readonly controller: Controller;
  readonly players: Players;
};

export function Tools({ phase: { value: scene }, controller, players }: Props): VNode {
  const thinking = controller.thinking.value !== undefined;
  const disabled = !players.canLaunch(scene);
  const shots = players.hasTurn(scene) ? scene.shotsLeft : sidesOf(scene)[scene.seat ?? 0]!.shotsLeft;
  return (
    <>
      {controller.canAsk && (
        <HintButton thinking={thinking} disabled={disabled} onClick={() => controller.hint()} />
      )}
      {controller.canHurry && (
        <HoldButton
          icon={FastForward}
          label={t('Hold to fast-forward')}
          onHold={() => controller.hurry(true)}
          onRelease={() => controller.hurry(false)}
        />
      )}
      <span class="pegs-launch">
        <Button look="primary" disabled={disabled} onClick={() => controller.launch()}>
          {rich('Launch <count>{shots}</count> <unseen>left</unseen>', {
            shots,
            count: <b />,
            unseen: <span class="unseen" />,
          })}
        </Button>
      </span>
    </>
  );
}

type HoldProps = {
  icon: LucideIcon;
  label: string;
  onHold: (repeats: number) => void;
  onRelease?: () => void;
};

/** It acts at once, and then again and again as a held key does. */
export function HoldButton({ icon: Icon, label, onHold, onRelease }: HoldProps): VNode {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  function hold(repeats: number): void {
    onHold(repeats);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => hold(repeats + 1), repeats === 0 ? 350 : 45);
  }

  function release(): void {
    clearTimeout(timer.current);
    onRelease?.();
  }

  return (
    <button
      class="button quiet icon"
      type="button"
      aria-label={label}
      title={label}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        hold(0);
      }}
      onLostPointerCapture={release}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={({ key, repeat }) => (key === ' ' || key === 'Enter') && !repeat && hold(0)}
      onKeyUp={release}
      onBlur={release}
    >
      <Icon size={22} />
    </button>
  );
}
