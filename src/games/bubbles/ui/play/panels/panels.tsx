// The plaques beside the boards. They repeat what the toolbar and the announcements give a screen reader.
import type { ReadonlySignal } from '@preact/signals';
import { ArrowDownToLine, Hourglass, type LucideIcon, Rows3, Split, Zap } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { decimal } from '../../../../../core/words.ts';
import { PictureIcon } from '../../../../../ui/canvas/icon.tsx';
import type { Picture } from '../../../../../ui/canvas/picture.ts';
import { clockTime } from '../../../../../ui/words.ts';
import { type Bubble, bubblesLeft, INDESTRUCTIBLE, ROCKET, Special } from '../../../rules/bubbles.ts';
import type { Design } from '../../../rules/design.ts';
import { ROWS_FOR_A_RECORD } from '../../../rules/modes.ts';
import { BUBBLE } from '../../paint/bubbles.ts';
import { BLADE, HUB } from '../../paint/court.ts';
import { NAMES, secondsLeft } from '../../words.ts';
import type { BoardView } from '../board-view.ts';
import './panels.css';

/** As much of a board as its panels show. It changes far less often than the scene. */
export type Standing = {
  readonly name: string;
  readonly score: number;
  readonly left: number;
  readonly shots: number;
  readonly streak: number;
  readonly rows: number;
  readonly seconds: number;
};

export function standingOf({ scene, animator, duellist }: BoardView): Standing {
  return {
    name: duellist?.name ?? '',
    score: scene.score,
    left: bubblesLeft(scene.cells),
    // Each change of a panel costs a frame some time, and a duel has twice the shots.
    shots: duellist ? 0 : scene.cannons.reduce((shots, { fired }) => shots + fired, 0),
    streak: animator.streak,
    rows: scene.descents ?? 0,
    seconds: secondsLeft(scene),
  };
}

const MOST_NOTES = 4;
const SPECIALS: readonly (readonly [Bubble, string])[] = [
  [Special.bomb, t('Removes all its neighbours.')],
  [Special.lightning, t('Removes its whole row.')],
  [Special.star, t('Removes every bubble of the kind that set it off.')],
  [Special.mystery, t('Turns out to be a bomb, lightning or a star.')],
  [Special.bin, t('Swallows the shot, and goes with it.')],
  [INDESTRUCTIBLE, t('Never matches, and need not be cleared.')],
];

function Icon({ pictures }: { pictures: readonly Picture[] }): VNode {
  return <PictureIcon class="bubbles-icon" pictures={pictures} units={72} />;
}

export function ChainsawIcon({ kind }: { kind: 'sharp' | 'blunt' }): VNode {
  return <Icon pictures={[BLADE(kind), HUB(kind)]} />;
}

function Note({ icon, name, children }: { icon: VNode; name: string; children: ComponentChildren }): VNode {
  return (
    <li>
      {icon}
      <span>
        <b>{name}</b>
        {children}
      </span>
    </li>
  );
}

function notesOn({ chainsaw, ceiling, hurry, clock, mode, rockets, rows }: Design): VNode[] {
  const note = (Sign: LucideIcon, name: string, text: string): VNode => (
    <Note icon={<Sign class="bubbles-icon" />} name={name}>
      {text}
    </Note>
  );
  const specials = SPECIALS.filter(([bubble]) => rows.some((row) => row.includes(bubble)));
  const notes = [
    chainsaw !== false && (
      <Note
        icon={<ChainsawIcon kind={chainsaw ?? 'sharp'} />}
        name={chainsaw ? t('Wooden chainsaw') : t('Chainsaw')}
      >
        {chainsaw ? t('It only takes the shot that touches it.') : t('A shot that touches it ends the game.')}
      </Note>
    ),
    ceiling !== undefined &&
      note(
        ArrowDownToLine,
        t('Ceiling'),
        t('{count, plural, one {It drops after every shot.} other {It drops after every # shots.}}', {
          count: ceiling,
        }),
      ),
    mode === 'endless' &&
      note(
        Rows3,
        t('New rows'),
        t('They come ever faster. Last for {count} of them to set a record.', { count: ROWS_FOR_A_RECORD }),
      ),
    hurry && note(Zap, t('No dawdling'), t('A cannon that is left fires by itself.')),
    ...specials.map(([bubble, text]) => (
      <Note key={bubble} icon={<Icon pictures={[BUBBLE(bubble)]} />} name={NAMES[bubble]}>
        {text}
      </Note>
    )),
    clock !== false && note(Hourglass, t('Clock'), t('Each second left earns 50 points.')),
    rockets !== false && (
      <Note icon={<Icon pictures={[BUBBLE(ROCKET)]} />} name={NAMES[ROCKET]}>
        {t('Knocks down every bubble in its path.')}
      </Note>
    ),
    <Note icon={<Icon pictures={[BUBBLE('r')]} />} name={t('Match three')}>
      {t('Pop a group, and all that hangs from it falls.')}
    </Note>,
    note(Split, t('Walls'), t('Shots bounce off them.')),
  ];
  return notes.filter((one) => typeof one === 'object').slice(0, MOST_NOTES);
}

function Figure({ name, value, share }: { name: string; value: string; share?: number }): VNode {
  return (
    <p class="bubbles-figure">
      <span>{name}</span>
      <b>{value}</b>
      {share !== undefined && <i style={{ '--share': Math.max(0, Math.min(1, share)) }} />}
    </p>
  );
}

type Props = { design: Design; standing: ReadonlySignal<Standing> };

function Plaque({
  design,
  standing,
  record,
}: Props & { record?: ReadonlySignal<number | undefined> }): VNode {
  const { name, score, left, shots, streak, rows, seconds } = standing.value;
  const best = record?.value;
  return (
    <div class="bubbles-plaque reads">
      <p class="bubbles-title user-text">{name || t('Score')}</p>
      <p class={best !== undefined && score > best ? 'bubbles-points ahead' : 'bubbles-points'}>
        {decimal(score)}
      </p>
      {best !== undefined && <Figure name={t('Record')} value={decimal(best)} />}
      {design.mode === 'endless' ? (
        <Figure name={t('New rows')} value={decimal(rows)} share={rows / ROWS_FOR_A_RECORD} />
      ) : (
        <Figure
          name={t('Bubbles left')}
          value={decimal(left)}
          share={1 - left / Math.max(1, bubblesLeft(design.rows.join('')))}
        />
      )}
      {design.clock !== false && (
        <Figure name={t('Time left')} value={clockTime(1000 * seconds)} share={seconds / design.seconds} />
      )}
      {!name && (
        <div class="bubbles-more">
          <Figure name={t('Shots')} value={decimal(shots)} />
          <Figure name={t('In a row')} value={decimal(streak)} />
        </div>
      )}
    </div>
  );
}

type PanelsProps = {
  design: Design;
  /** From left to right. */
  standings: readonly (readonly [side: number, standing: ReadonlySignal<Standing>])[];
  record: ReadonlySignal<number | undefined>;
};

export function Panels({ design, standings, record }: PanelsProps): VNode {
  return (
    <div class="bubbles-panels" aria-hidden="true">
      {standings.map(([side, standing]) => (
        <div key={side} data-seat={standings.length > 1 ? side : undefined}>
          <Plaque design={design} standing={standing} {...(standings.length === 1 && { record })} />
        </div>
      ))}
      {standings.length === 1 && (
        <div>
          <ul class="bubbles-plaque bubbles-notes reads">{notesOn(design)}</ul>
        </div>
      )}
    </div>
  );
}
