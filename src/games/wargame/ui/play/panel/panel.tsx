import { effect } from '@preact/signals';
import { Bot, Check, ClipboardList, FastForward, Hourglass, Lightbulb, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { sameJson } from '../../../../../core/json.ts';
import { translated, t } from '../../../../../core/language.ts';
import { withCommas } from '../../../../../core/words.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { dateName, figureText } from '../../../rule-book/chapter.ts';
import type { Order, Standing } from '../../../rules/scene.ts';
import { Badge } from '../../../../../maps/ui/table/badge.tsx';
import { Counter } from '../../counter.tsx';
import { orderWords, turnName, unitName, verdictWords } from '../../words.ts';
import type { Controller } from '../turn/controller.ts';
import type { Beat } from '../reports/playback.ts';
import type { Plan } from '../turn/orders.ts';
import type { TurnFlow } from '../turn/turn-flow.ts';
import { isPhased, progressWords, prospectWords, waitingWords, weatherWords } from '../phase-words.ts';
import { faceOf, HexCard, OrderCard } from './cards.tsx';
import { ChoiceCard } from './choice.tsx';
import { Dice, Reports } from './report.tsx';

const MOST_LISTED = 80;

const AIMS: Readonly<Record<string, (place: string) => string>> = {
  capture: (place) => t('to take {place}', { place }),
  advance: (place) => t('to close on {place}', { place }),
  defend: (place) => t('to guard {place}', { place }),
  exit: (place) => t('to leave the map at {place}', { place }),
  lead: (place) => t('to lead from {place}', { place }),
  replace: (place) => t('to gain a step at {place}', { place }),
};

const BEATS: Readonly<Record<Beat['kind'], string>> = {
  orders: t('The orders are opened…'),
  march: t('The armies march…'),
  battle: t('Battle!'),
  losses: t('Losses are counted…'),
  retreat: t('The beaten fall back…'),
  advance: t('The victors follow up…'),
  capture: t('Objectives change hands…'),
  arrival: t('Reinforcements arrive…'),
};

/** Beside the map, or under it. It keeps one size, so that the map never moves under the pointer. */
export function Panel({ flow }: { flow: TurnFlow }): VNode {
  const { controller, playback, openReports } = flow;
  const beat = playback.beat.value;
  const { plan, preview, inspected } = useSubject(controller);
  const choice = controller.choosing.choice.value;
  const isRead = openReports.isOpen && !openReports.quiet.value;
  const subject = plan ? 'unit' : inspected ? 'hex' : isRead ? 'report' : 'army';
  const about = beat ? 'playback' : choice ? 'choice' : subject;
  // A report must not hide the only place where a removed unit can be picked.
  const isListed =
    about === 'army' ||
    (about === 'report' && controller.activity === 'replace' && controller.draft.due.value);
  const panel = useRef<HTMLElement>(null);
  // Even asking how far it has scrolled would have the page laid out twice in the frame.
  const scrolled = useRef(false);
  useLayoutEffect(() => {
    if (scrolled.current) panel.current?.scrollTo(0, 0);
  }, [about, plan?.unit.id, choice]);
  return (
    <section
      ref={panel}
      class="war-panel"
      data-about={about}
      data-long={
        (!beat && !choice && (openReports.news.value.length > 1 || flow.holdsResult.value)) || undefined
      }
      aria-label={t('Orders and reports')}
      tabIndex={0}
      onScroll={({ currentTarget }) => (scrolled.current = currentTarget.scrollTop > 0)}
    >
      {beat ? (
        <Playing flow={flow} beat={beat} />
      ) : (
        <>
          <Situation flow={flow} />
          {choice && <ChoiceCard flow={flow} choice={choice} />}
          {plan && <OrderCard controller={controller} plan={plan} preview={preview} />}
          {!plan && inspected && <HexCard controller={controller} hex={inspected} />}
          {!controller.scene.ending && (
            <div class="war-army" inert={!isListed}>
              <Army flow={flow} />
            </div>
          )}
          {subject === 'report' && <Reports flow={flow} />}
          {!inspected && controller.scene.ending && <Dice scene={controller.scene} />}
        </>
      )}
    </section>
  );
}

type Subject = {
  readonly plan?: Plan | undefined;
  readonly preview?: Order | undefined;
  readonly inspected?: HexId | undefined;
};

/** It follows a frame behind, which leaves the first to the map. */
function useSubject(controller: Controller): Subject {
  const [subject, setSubject] = useState<Subject>({});
  useLayoutEffect(() => {
    let [latest, frame]: [Subject, number | undefined] = [{}, undefined];
    function show(): void {
      frame = undefined;
      setSubject(latest);
    }
    const stop = effect(() => {
      latest = {
        plan: controller.plan.value,
        preview: controller.preview.value,
        inspected: controller.inspected.value,
      };
      frame ??= requestAnimationFrame(() => (frame = requestAnimationFrame(show)));
    });
    return () => {
      stop();
      cancelAnimationFrame(frame ?? 0);
    };
  }, [controller]);
  return subject;
}

/** It gives nothing away before the playback does. */
function Playing({ flow, beat }: { flow: TurnFlow; beat: Beat }): VNode {
  const { scene } = flow.controller;

  return (
    <div class="war-playing">
      <h2>{turnName(scene, beat.report.turn)}</h2>
      <p class="soft">
        {beat.kind === 'march' && scene.rules.phases ? t('On the march…') : BEATS[beat.kind]}
      </p>
      <Button icon={FastForward} onClick={() => flow.playback.stop()}>
        {t('Skip')}
      </Button>
    </div>
  );
}

function Situation({ flow: { localSeats, dialog } }: { flow: TurnFlow }): VNode {
  const scene = localSeats.scene.value;
  const { turn, turns, dates, sides, standings, ending } = scene;
  return (
    <header class="war-situation">
      <h2>
        {ending ? verdictWords(scene) : t('Turn {turn} of {turns}', { turn, turns })}{' '}
        <small>{dateName(dates[turn - 1] ?? '')}</small>
      </h2>
      <ul aria-label={t('Sides')}>
        {standings.map((standing, seat) => (
          <li key={seat} class={standing.out ? 'out' : undefined}>
            <Badge sides={sides} seat={seat} />
            <span class="user-text">
              {translated(sides[seat]!.name)}{' '}
              {seat === scene.seat && localSeats.inCommand.value && <small>{t('you')}</small>}
              {localSeats.computer.value.includes(seat) && (
                <Bot size={16} role="img" aria-label={t('(the computer)')} />
              )}
              {prospectWords(scene, seat) && <small class="war-prospect">{prospectWords(scene, seat)}</small>}
            </span>
            {!ending && <Readiness standing={standing} />}
            <strong title={standing.score === null ? t('For objectives alone') : t('Points')}>
              <span aria-hidden="true" dir="ltr">
                {scoreOf(standing)}
              </span>
              <span class="unseen">
                {t('{name}: {what}', { name: t('Points'), what: scoreOf(standing) })}
              </span>
            </strong>
          </li>
        ))}
      </ul>
      {localSeats.port.help && scene.phase === 1 && !ending && (
        <Button icon={Users} onClick={() => (dialog.value = 'players')}>
          {t('Choose sides')}
        </Button>
      )}
    </header>
  );
}

function scoreOf({ score, held }: Standing): string {
  return score === null ? `${held}+` : figureText(score);
}

function Readiness({ standing: { out, ready, awaited } }: { standing: Standing }): VNode | null {
  if (out) return <small>{t('out')}</small>;
  if (ready) return <Check size={16} role="img" aria-label={t('ready')} />;
  return awaited ? <Hourglass size={16} role="img" aria-label={t('awaited')} /> : null;
}

function Army({ flow }: { flow: TurnFlow }): VNode {
  const { scene, lookup, ownUnits, draft } = flow.controller;
  const weather = weatherWords(scene);
  const orders = new Map(draft.orders.value.map((order) => [order.unit, order]));
  const isDue = draft.due.value;
  /** Why the computer gave a unit its order, for as long as it has that one. */
  function purposeOf(id: number): string {
    const advice = flow.advice.value;
    const purpose = advice?.purposes.find(({ unit }) => unit === id);
    const isKept = sameJson(
      advice?.orders.find(({ unit }) => unit === id),
      orders.get(id),
    );
    return (purpose && isKept && AIMS[purpose.aim]?.(lookup.placeName(purpose.hex))) || '';
  }
  return (
    <>
      <p class={isDue ? 'soft' : 'war-waiting'}>
        {flow.localSeats.unbegun.value
          ? t('The computer has the first phase. Press Begin, or choose sides.')
          : isDue
            ? progressWords(scene, draft.orders.value, ownUnits.length)
            : waitingWords(scene)}
        {!isDue && draft.open.value && <small> {t('Until then you can change your orders.')}</small>}
        {scene.seat !== null && !flow.localSeats.inCommand.value && (
          <small> {t('You no longer command this side.')}</small>
        )}
        {scene.seat === null && !scene.clear && (
          <small> {t('Onlookers see the units when the game is over.')}</small>
        )}
      </p>
      {weather && <small class="user-text">{sentence(weather)}</small>}
      <div class="war-staff">
        {isDue && flow.localSeats.port.help && (
          <Button icon={Lightbulb} onClick={() => void flow.suggest()}>
            {t('Suggest orders')}
          </Button>
        )}
        {scene.standing && flow.localSeats.inCommand.value && (
          <Button icon={ClipboardList} onClick={() => (flow.dialog.value = 'standing')}>
            {t('Standing orders')}
          </Button>
        )}
      </div>
      {(isPhased(scene.rules) ? scene.phase : scene.turn) === 1 && orders.size === 0 && (
        <small class="war-story user-text">{translated(scene.briefing)}</small>
      )}
      <ul class="war-list" aria-label={t('Your units')}>
        {ownUnits.slice(0, MOST_LISTED).map((unit) => (
          <li key={unit.id}>
            <button type="button" onClick={() => flow.takeUp(unit)}>
              <Counter armies={scene} face={faceOf(unit)} size={42} />
              <span>
                <strong translate={false}>{unitName(scene, unit)}</strong>{' '}
                <small>
                  {withCommas([
                    unit.steps === 0 && !orders.has(unit.id)
                      ? t('Removed, but can come back')
                      : flow.controller.activity === 'replace' && isDue && !orders.has(unit.id)
                        ? t('Can take a step')
                        : orderWords(scene, orders.get(unit.id)),
                    purposeOf(unit.id),
                  ])}
                </small>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {ownUnits.length > MOST_LISTED && (
        <small>{t('And {count} more.', { count: ownUnits.length - MOST_LISTED })}</small>
      )}
    </>
  );
}
