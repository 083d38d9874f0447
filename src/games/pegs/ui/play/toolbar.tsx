import type { ReadonlySignal } from '@preact/signals';
import { ChevronLeft, ChevronRight, FastForward, Ghost, type LucideIcon, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { HintButton } from '../../../../ui/coach/buttons.tsx';
import { Button } from '../../../../ui/widgets/button.tsx';
import type { Scene } from '../../rules/scene.ts';
import { progressWords } from '../words.ts';
import { type Controller, sweep } from './controller.ts';

type Shown = { readonly scene: ReadonlySignal<Scene> };

export function canLaunch({ status, target }: Scene): boolean {
  return status === 'aiming' && target > 0;
}

export function NextPower({ scene: { value: scene } }: Shown): VNode | null {
  if (!scene.design.objects.some(({ kind }) => kind === 'green')) return null;
  const [Icon, name] = scene.nextPower === 'blast' ? [Zap, 'Blast'] : [Ghost, 'Ghost ball'];
  return (
    <span
      class="readout pegs-power"
      role="img"
      aria-label={`Next power-up: ${name}`}
      title={`The next green peg: ${name}`}
    >
      <Icon size={20} />
      <span class="spare-words">{name}</span>
    </span>
  );
}

export function Tools({ scene: { value: scene }, controller }: Shown & { controller: Controller }): VNode {
  const thinking = controller.thinking.value !== undefined;
  return (
    <>
      {controller.canAsk && (
        <HintButton thinking={thinking} disabled={!canLaunch(scene)} onClick={() => controller.hint()} />
      )}
      {controller.canHurry && (
        <HoldButton
          icon={FastForward}
          label="Hold to fast-forward"
          onHold={() => controller.hurry(true)}
          onRelease={() => controller.hurry(false)}
        />
      )}
      <span class="pegs-launch">
        <Button look="primary" disabled={!canLaunch(scene)} onClick={() => controller.launch()}>
          Launch <b>{scene.shotsLeft}</b> <span class="unseen">left</span>
        </Button>
      </span>
    </>
  );
}

/** The strip under the field: the score against the target, between the buttons for fine aim. */
export function Foot({
  scene: { value: scene },
  controller,
}: Shown & { controller: Controller | undefined }): VNode {
  const nothing = scene.design.goal === 'score' ? 'This level has no pegs' : 'This level has no orange pegs';
  // The end screen leaves a narrow field, and the score needs all of its width.
  const aims = controller && scene.status !== 'won' && scene.status !== 'lost';
  const remark =
    scene.target === 0 ? `${nothing}, so there is nothing to shoot at yet.` : controller?.remark.value;
  return (
    <>
      <div class="pegs-foot">
        {aims && (
          <HoldButton
            icon={ChevronLeft}
            label="Aim left"
            onHold={(repeats) => controller.turn(-sweep(repeats))}
          />
        )}
        <div
          class="pegs-meter"
          role="group"
          aria-label={scene.design.goal === 'score' ? 'Score and target' : 'Orange pegs cleared'}
        >
          <i style={{ scale: `${Math.min(1, scene.progress / (scene.target || 1))} 1` }} />
          <b>{progressWords(scene)}</b>
        </div>
        {aims && (
          <HoldButton
            icon={ChevronRight}
            label="Aim right"
            onHold={(repeats) => controller.turn(sweep(repeats))}
          />
        )}
      </div>
      <div aria-live="polite">{remark && <p class="field-remark">{remark}</p>}</div>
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
function HoldButton({ icon: Icon, label, onHold, onRelease }: HoldProps): VNode {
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
