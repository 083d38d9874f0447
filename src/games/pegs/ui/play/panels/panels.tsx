import type { ReadonlySignal } from '@preact/signals';
import {
  Bomb,
  Bot,
  ChevronLeft,
  ChevronRight,
  Flame,
  Ghost,
  type LucideIcon,
  Split,
  Star,
  Telescope,
  UsersRound,
  Zap,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Mark } from '../../../../../core/campaign.ts';
import { t } from '../../../../../core/language.ts';
import { decimal } from '../../../../../core/words.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { colourOf } from '../../../rules/objects.ts';
import { isOver, type Scene, sidesOf } from '../../../rules/scene.ts';
import { type Power, POWERS } from '../../../rules/setup.ts';
import { POWER_MEANINGS, POWER_NAMES, progressWords, RIVALS } from '../../words.ts';
import { type Controller, sweep } from '../controls/controller.ts';
import type { Players } from '../players.ts';
import type { Screen } from '../screen.ts';
import { HoldButton } from './toolbar.tsx';
import './panels.css';
import './power.css';
import './remarks.css';
import './score.css';

const POWER_ICONS: Record<Power, LucideIcon> = {
  blast: Bomb,
  ghost: Ghost,
  twin: Split,
  fire: Flame,
  lightning: Zap,
  guide: Telescope,
};

type Props = {
  /** The latest scene in which a shot began or ended or the power changed, and the latest in which the score did too. */
  readonly phase: ReadonlySignal<Scene>;
  readonly figures: ReadonlySignal<Scene>;
  readonly screen: Screen;
  readonly players: Players;
  readonly controller: Controller | undefined;
  /** What earns the second and third stars, in a level of the campaign. */
  readonly marks: readonly Mark[];
};

/** Beside the field in two wings, or above it in a row. The strip under it has the buttons for fine aim. */
export function Panels({
  phase: { value: scene },
  figures,
  screen,
  players,
  controller,
  marks,
}: Props): VNode {
  const isBeside = screen.layout.value === 'beside';
  // The end screen leaves a narrow field, and the score needs all of its width.
  const hand = isOver(scene) ? undefined : controller;
  const picked = screen.power.value;
  const picker = hand && picked && <Picker picked={picked} controller={hand} />;
  const remark = scene.target === 0 ? emptyWords(scene) : controller?.remark.value;
  return (
    <>
      <div class="pegs-wings">
        <div class="pegs-wing">
          <Score figures={figures} seat={0} players={players} marks={marks} />
          {isBeside && (
            <div class="pegs-panel">
              <Meter figures={figures} />
            </div>
          )}
        </div>
        <div class="pegs-wing">
          {scene.design.duel && <Score figures={figures} seat={1} players={players} marks={marks} />}
          {scene.design.objects.some((object) => colourOf(object) === 'green') && (
            <PowerPanel power={(players.canLaunch(scene) && picked) || scene.nextPower}>
              {isBeside && picker}
            </PowerPanel>
          )}
        </div>
      </div>
      <div class="pegs-foot">
        {hand && (
          <HoldButton
            icon={ChevronLeft}
            label={t('Aim left')}
            onHold={(repeats) => hand.turn(-sweep(repeats))}
          />
        )}
        {!isBeside && <Meter figures={figures} />}
        {hand && (
          <HoldButton
            icon={ChevronRight}
            label={t('Aim right')}
            onHold={(repeats) => hand.turn(sweep(repeats))}
          />
        )}
        {!isBeside && picker}
      </div>
      <div aria-live="polite">{remark && <p class="pegs-remark">{remark}</p>}</div>
      {players.mustChoose && scene.shotsFired === 0 && <RivalChoice players={players} />}
    </>
  );
}

function emptyWords({ design }: Scene): string {
  return design.goal === 'score'
    ? t('This level has no pegs, so there is nothing to shoot at yet.')
    : t('This level has no orange pegs, so there is nothing to shoot at yet.');
}

type ScoreProps = Pick<Props, 'figures' | 'players' | 'marks'> & { readonly seat: number };

function Score({ figures: { value: scene }, seat, players, marks }: ScoreProps): VNode {
  const { score, shotsLeft } = sidesOf(scene)[seat]!;
  const { duel } = scene.design;
  const name = duel ? players.nameOf(seat) : t('Score');
  return (
    <div
      class="pegs-panel pegs-score"
      role="group"
      aria-label={name}
      data-seat={duel && seat}
      aria-current={duel && scene.turn === seat && !isOver(scene)}
    >
      <bdi class="pegs-caption" aria-hidden="true">
        {name}
      </bdi>
      <b>{decimal(score)}</b>
      {duel && (
        <span class="pegs-balls">
          {t('{shotsLeft, plural, one {# shot} other {# shots}}', { shotsLeft })}
        </span>
      )}
      <Marks scene={scene} marks={marks} />
    </div>
  );
}

/** A mark of points lights up when it is reached, and one of shots goes out when it is missed. */
function Marks({ scene, marks }: { scene: Scene; marks: readonly Mark[] }): VNode {
  return (
    <>
      {marks.map((mark, index) => (
        <p
          key={index}
          class="pegs-mark"
          data-met={'score' in mark ? scene.score >= mark.score : scene.shotsFired <= mark.moves}
        >
          <span
            role="img"
            aria-label={t('{stars, plural, one {# star} other {# stars}}', { stars: index + 2 })}
          >
            {Array.from({ length: index + 2 }, (_, star) => (
              <Star key={star} />
            ))}
          </span>
          {'score' in mark
            ? decimal(mark.score)
            : t('{shotsLeft, plural, one {# shot} other {# shots}}', { shotsLeft: mark.moves })}
        </p>
      ))}
    </>
  );
}

function Meter({ figures: { value: scene } }: Pick<Props, 'figures'>): VNode {
  const { design, progress, target, multiplier } = scene;
  return (
    <div
      class="pegs-meter"
      role="group"
      aria-label={design.goal === 'score' ? t('Score and target') : t('Orange pegs cleared')}
    >
      <i style={{ width: `${100 * Math.min(1, progress / (target || 1))}%` }} />
      <b>{progressWords(scene)}</b>
      {multiplier && (
        <em
          role="img"
          aria-label={t('Points count {multiplier, plural, one {once} other {# times}}', { multiplier })}
        >
          ×{multiplier}
        </em>
      )}
    </div>
  );
}

function PowerPanel({ power, children }: { power: Power; children: ComponentChildren }): VNode {
  const Icon = POWER_ICONS[power];
  return (
    <div class="pegs-panel pegs-power" role="group" aria-label={t('Next power')}>
      <span class="pegs-caption" aria-hidden="true">
        {t('Next power')}
      </span>
      <strong>
        <Icon />
        <span>{POWER_NAMES[power]}</span>
      </strong>
      {children}
      <p>{POWER_MEANINGS[power]}</p>
    </div>
  );
}

function Picker({ picked, controller }: { picked: Power; controller: Controller }): VNode {
  return (
    <div class="pegs-picker" role="group" aria-label={t('Pick a power')}>
      {POWERS.map((power) => {
        const Icon = POWER_ICONS[power];
        return (
          <button
            key={power}
            class="button icon"
            type="button"
            aria-label={POWER_NAMES[power]}
            title={POWER_NAMES[power]}
            aria-pressed={power === picked}
            onClick={() => controller.pick(power)}
          >
            <Icon size={22} />
          </button>
        );
      })}
    </div>
  );
}

function RivalChoice({ players }: { players: Players }): VNode {
  return (
    <div class="pegs-rivals reads" role="group" aria-label={t('Who is your rival?')}>
      <h2>{t('Who is your rival?')}</h2>
      <p>{t('You shoot by turns, and the higher score wins.')}</p>
      <Button icon={UsersRound} look="primary" onClick={() => players.choose('friend')}>
        {RIVALS.friend}
      </Button>
      <div role="group" aria-label={t('The computer')}>
        <strong>
          <Bot size={20} /> {t('The computer')}
        </strong>
        {(['gentle', 'steady', 'sharp'] as const).map((strength) => (
          <Button key={strength} onClick={() => players.choose(strength)}>
            {RIVALS[strength]}
          </Button>
        ))}
      </div>
    </div>
  );
}
