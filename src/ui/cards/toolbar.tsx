import type { ReadonlySignal } from '@preact/signals';
import {
  CircleCheck,
  CircleHelp,
  CircleX,
  Footprints,
  LoaderCircle,
  Palette,
  Sparkles,
  Star,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import type { Scene } from '../../kits/cards/patience.ts';
import { CoachButton, HintButton } from '../coach/buttons.tsx';
import { Remarks, type Messages } from '../coach/messages.tsx';
import type { Room } from '../contract.ts';
import { Button } from '../widgets/button.tsx';
import { Dialog } from '../widgets/dialog.tsx';
import { AppearancePicker } from './appearance-picker.tsx';
import type { Coach } from './coach/coach.ts';
import { CoachDialog } from './coach/dialog.tsx';
import { VERDICTS } from './coach/findings.ts';
import type { TableDesign } from './look/design.ts';

type Shown = { readonly scene: ReadonlySignal<Scene> };

/** A narrow toolbar has room for one figure, and the score comes first. */
export function Readouts({ scene, score }: Shown & { score: ReadonlySignal<string | undefined> }): VNode {
  return (
    <>
      {score.value !== undefined && (
        <span class="readout" role="group" aria-label={t('Score')} title={t('Score')}>
          <Star size={20} class={score.value.length > 3 ? 'wide-icon' : ''} />
          <bdi>{score.value}</bdi>
        </span>
      )}
      <span
        class={score.value === undefined ? 'readout' : 'readout second'}
        role="group"
        aria-label={t('Moves')}
        title={t('Moves')}
      >
        <Footprints size={20} />
        {scene.value.moves}
      </span>
    </>
  );
}

type ToolsProps = Shown & { coach: Coach | undefined; design: TableDesign; looks: Room['looks'] };

/** A race has no coach. */
export function Tools({ scene, coach, design, looks }: ToolsProps): VNode {
  const [open, setOpen] = useState<'coach' | 'appearance'>();
  const close = (): void => setOpen(undefined);
  return (
    <>
      {coach && <LiveVerdict coach={coach} />}
      <Button icon={Palette} look="quiet" onClick={() => setOpen('appearance')}>
        <span class="spare-words">{t('Felt and cards')}</span>
      </Button>
      {coach && <CoachButton onClick={() => setOpen('coach')} />}
      {coach && <HintButton disabled={scene.value.status !== 'playing'} onClick={() => coach.hint()} />}
      {coach && open === 'coach' && (
        <CoachDialog coach={coach} design={design} scene={scene.value} onClose={close} />
      )}
      {open === 'appearance' && (
        <Dialog title={t('Felt and cards')} onClose={close}>
          <AppearancePicker looks={looks} />
        </Dialog>
      )}
    </>
  );
}

const VERDICT_ICONS = { solved: CircleCheck, impossible: CircleX, undecided: CircleHelp };

function LiveVerdict({ coach }: { coach: Coach }): VNode | null {
  const verdict = coach.verdict.value;
  // The last verdict stays up while the next is worked out, so that it neither flickers nor is spoken again.
  const [known, setKnown] = useState<keyof typeof VERDICTS>();
  if (verdict !== 'thinking' && verdict !== known) setKnown(verdict);
  if (!verdict) return null;
  const Icon = known ? VERDICT_ICONS[known] : LoaderCircle;
  return (
    <span
      class={`card-verdict ${known} ${verdict}`}
      role="status"
      aria-label={t('Verdict')}
      title={known && VERDICTS[known].text}
    >
      <Icon size={22} />
      <span class="spare-words">{known ? VERDICTS[known].word : t('Thinking')}</span>
    </span>
  );
}

type FootProps = Shown & { design: TableDesign; messages: Messages; finish: (() => void) | undefined };

/** What lies along the player's edge of the felt. */
export function Foot({ scene: { value: scene }, design, messages, finish }: FootProps): VNode {
  const certain = scene.status === 'playing' && design.patience.isWinCertain(scene);
  return (
    <>
      <p class="card-caption">{design.caption(scene)}</p>
      <div class="card-messages">
        <Remarks messages={messages} />
        {finish && certain && (
          <Button icon={Sparkles} look="primary" onClick={finish}>
            {t('Finish')}
          </Button>
        )}
      </div>
    </>
  );
}
