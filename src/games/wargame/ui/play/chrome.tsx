// What stands round the map and over it: the toolbar's parts, the phase and remarks.
import {
  ArrowRightLeft,
  BookOpen,
  Crosshair,
  LoaderCircle,
  Play,
  Star,
  Truck,
  ScrollText,
  Send,
  Undo2,
  X,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { translated, t } from '../../../../core/language.ts';
import { Remarks } from '../../../../ui/coach/messages.tsx';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Badge } from '../../../../maps/ui/table/badge.tsx';
import { ZoomButtons } from '../../../../maps/ui/table/zoom-buttons.tsx';
import { weatherOf } from '../../rules/armies/handicaps.ts';
import { dueTaskOf, isPhased, taskOf } from './phase-words.ts';
import type { TurnFlow } from './turn/turn-flow.ts';
import type { Tutor } from './tutor.ts';

type Props = { readonly flow: TurnFlow };

export function TurnCount({ flow }: Props): VNode {
  const { turn, turns } = flow.controller.scene;
  return (
    <span class="readout" role="group" aria-label={t('Turn')} title={t('Turn')}>
      {flow.playback.beat.value?.report.turn ?? turn}/{turns}
    </span>
  );
}

export function Tools({ flow }: Props): VNode | null {
  const { controller, localSeats, dialog } = flow;
  const { scene, draft } = controller;
  if (localSeats.curtain.value !== undefined || localSeats.undecided.value) return null;
  return (
    <>
      <IconButton
        icon={BookOpen}
        label={t('Briefing and tables')}
        onClick={() => (dialog.value = 'briefing')}
      />
      <IconButton
        icon={ScrollText}
        label={t('Report')}
        disabled={scene.reports.length === 0}
        onClick={() => flow.toggleReport()}
      />
      {localSeats.inCommand.value && !scene.ending && (
        <>
          <IconButton
            icon={Undo2}
            label={t('Take back an order')}
            disabled={!draft.canUndo.value}
            onClick={() => draft.undo()}
          />
          <IconButton
            icon={Crosshair}
            label={t('Next unit')}
            onClick={() => flow.takeUp(controller.neighbour(1))}
          />
          <Proceed flow={flow} />
        </>
      )}
    </>
  );
}

function Proceed({ flow }: Props): VNode {
  const { scene, draft } = flow.controller;
  const [isDue, isSending, next] = [draft.due.value, draft.sending.value, flow.localSeats.next.value];
  const passes = !isDue && next !== undefined;
  const begins = flow.localSeats.unbegun.value;
  const [word, whole] = isSending
    ? [t('Sending'), t('Sending…')]
    : passes
      ? [t('Pass'), t('Pass to {side}', { side: translated(scene.sides[next]!.name) })]
      : isDue
        ? [t('Send'), scene.standings[scene.seat!]!.ready ? t('Send changes') : t('Send orders')]
        : begins
          ? [t('Begin'), t('Begin')]
          : flow.controller.choosing.choice.value
            ? [t('Choose'), t('Choose…')]
            : [t('Waiting'), t('Waiting…')];
  return (
    <span class="war-proceed">
      <Button
        icon={isSending ? LoaderCircle : passes ? ArrowRightLeft : begins ? Play : Send}
        look="primary"
        disabled={isSending || (!isDue && !passes && !begins)}
        onClick={() => void flow.proceed()}
      >
        <span class="war-brief" data-word={word}>
          <span class="spare-words">{whole}</span>
        </span>
      </Button>
    </span>
  );
}

export function Lessons({ tutor }: { tutor: Tutor }): VNode {
  const lesson = tutor.lesson.value;
  return (
    <div class="war-lessons" aria-live="polite">
      {lesson && (
        <div key={lesson.name} class="war-lesson">
          <p>{lesson.text}</p>
          <IconButton icon={X} label={t('Dismiss the lesson')} onClick={() => tutor.dismiss()} />
        </div>
      )}
    </div>
  );
}

export function OverMap({ flow }: Props): VNode {
  const { controller, localSeats, table } = flow;
  const trouble = localSeats.trouble.value;
  return (
    <>
      <div class="war-remarks">
        {isPhased(controller.scene.rules) && <Task flow={flow} />}
        <Remarks messages={controller.messages} />
        {trouble && (
          <div class="remark" role="alert">
            <p>{trouble}</p>
            <Button onClick={() => localSeats.rouse()}>{t('Try again')}</Button>
          </div>
        )}
        {controller.draft.unkept.value && controller.draft.orders.value.length > 0 && (
          <div class="remark" role="alert">
            <p>{t('Storage is full or blocked, so unsent orders will not outlast this page.')}</p>
          </div>
        )}
      </div>
      <Overlays flow={flow} />
      <ZoomButtons zoom={(factor) => table.zoom(factor)} />
    </>
  );
}

/** Whose phase or choice it is, and what it is. During a playback it names the phase that is being shown. */
function Task({ flow: { controller, playback } }: Props): VNode | null {
  const { scene } = controller;
  const { rules, sides } = scene;
  const report = playback.beat.value?.report;
  if (report ? report.step === undefined : scene.ending) return null;
  const { side, words } = report ? taskOf({ ...report, rules, sides }) : dueTaskOf(scene);
  const isOwn = !report && (controller.draft.due.value || controller.choosing.choice.value !== undefined);
  const weather = weatherOf(rules, (report ?? scene).turn);
  return (
    <p class="war-task reads" role="group" aria-label={t('Phase')} data-own={isOwn || undefined}>
      {side !== null && <Badge sides={sides} seat={side} />}
      <span class="user-text">
        {words}
        {weather && <small> · {translated(weather.name)}</small>}
      </span>
    </p>
  );
}

function Overlays({ flow: { controller } }: Props): VNode {
  const { rules, seat } = controller.scene;
  const overlays = [
    ['supply', Truck, rules.supply?.sources.some(({ side }) => side === seat)],
    ['command', Star, rules.command?.sides.includes(seat ?? -1)],
  ] as const;
  return (
    <div class="war-overlays">
      {overlays.map(
        ([overlay, Icon, applies]) =>
          applies && (
            <button
              key={overlay}
              type="button"
              title={
                overlay === 'supply'
                  ? t('Shade the hexes that are out of supply')
                  : t('Shade the hexes that are out of command')
              }
              aria-pressed={controller.overlay.value === overlay}
              onClick={() => controller.toggleOverlay(overlay)}
            >
              <Icon size={18} />
              {overlay === 'supply' ? t('Supply') : t('Command')}
            </button>
          ),
      )}
    </div>
  );
}
