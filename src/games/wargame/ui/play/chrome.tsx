// What stands round the map and over it: the toolbar's parts, remarks, dialogs and the curtain.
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
  Users,
  X,
} from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../core/contract.ts';
import { Remarks } from '../../../../ui/coach/messages.tsx';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../ui/widgets/confirm.tsx';
import { Curtain } from '../../../../ui/widgets/curtain.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Choice } from '../../../../ui/widgets/fields.tsx';
import { Badge } from '../../../../maps/ui/table/badge.tsx';
import { ZoomButtons } from '../../../../maps/ui/table/zoom-buttons.tsx';
import { turnName } from '../words.ts';
import { weatherOf } from '../../rules/handicaps.ts';
import { capitalised } from '../../../../core/words.ts';
import { STRENGTHS } from '../../solver/report.ts';
import { dueTaskOf, isPhased, taskOf } from './phase-words.ts';
import { StandingDialog } from './panel/choice.tsx';
import { Briefing } from './panel/briefing.tsx';
import type { TurnFlow } from './turn/turn-flow.ts';
import type { Tutor } from './tutor.ts';

type Props = { readonly flow: TurnFlow };

export function TurnCount({ flow }: Props): VNode {
  const { turn, turns } = flow.controller.scene;
  return (
    <span class="readout" role="group" aria-label="Turn" title="Turn">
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
      <IconButton icon={BookOpen} label="Briefing and tables" onClick={() => (dialog.value = 'briefing')} />
      <IconButton
        icon={ScrollText}
        label="Report"
        disabled={scene.reports.length === 0}
        onClick={() => flow.toggleReport()}
      />
      {localSeats.inCommand.value && !scene.ending && (
        <>
          <IconButton
            icon={Undo2}
            label="Take back an order"
            disabled={!draft.canUndo.value}
            onClick={() => draft.undo()}
          />
          <IconButton
            icon={Crosshair}
            label="Next unit"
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
  const [word, rest] = isSending
    ? ['Sending', '…']
    : passes
      ? ['Pass', ` to ${scene.sides[next]!.name}`]
      : isDue
        ? ['Send', scene.standings[scene.seat!]!.ready ? ' changes' : ' orders']
        : begins
          ? ['Begin', '']
          : [flow.controller.choosing.choice.value ? 'Choose' : 'Waiting', '…'];
  return (
    <span class="war-proceed">
      <Button
        icon={isSending ? LoaderCircle : passes ? ArrowRightLeft : begins ? Play : Send}
        look="primary"
        disabled={isSending || (!isDue && !passes && !begins)}
        onClick={() => void flow.proceed()}
      >
        <span>
          {word}
          <span class="spare-words">{rest}</span>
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
          <IconButton icon={X} label="Dismiss the lesson" onClick={() => tutor.dismiss()} />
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
            <Button onClick={() => localSeats.rouse()}>Try again</Button>
          </div>
        )}
        {controller.draft.unkept.value && controller.draft.orders.value.length > 0 && (
          <div class="remark" role="alert">
            <p>Storage is full or blocked, so unsent orders will not outlast this page.</p>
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
    <p class="war-task" role="group" aria-label="Phase" data-own={isOwn || undefined}>
      {side !== null && <Badge sides={sides} seat={side} />}
      <span class="user-text">
        {words}
        {weather && <small> · {weather.name}</small>}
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
              title={`Shade the hexes that are out of ${overlay}`}
              aria-pressed={controller.overlay.value === overlay}
              onClick={() => controller.toggleOverlay(overlay)}
            >
              <Icon size={18} />
              {capitalised(overlay)}
            </button>
          ),
      )}
    </div>
  );
}

const IDLE = {
  fight: ['Order no attacks?', 'You have ordered no attacks in this phase.', 'No attacks'],
  compelled: [
    'Order no attacks?',
    'Only units in an enemy’s zone will attack, as the orange arrows show.',
    'Go on',
  ],
  replace: ['Take no replacements?', 'Steps that you do not use are lost.', 'Take none'],
  other: [
    'Hold everywhere?',
    'You have given no orders, so all your units will stay where they are.',
    'Hold everywhere',
  ],
} as const;

function Idle({ flow, onClose }: Props & { onClose: () => void }): VNode {
  const { activity, scene } = flow.controller;
  const about = activity === 'fight' || activity === 'replace' ? activity : 'other';
  const [title, text, action] =
    IDLE[about === 'fight' && scene.rules.combat.compulsory ? 'compelled' : about];
  return (
    <Confirm
      title={title}
      text={text}
      action={action}
      onConfirm={() => void flow.proceed(true)}
      onClose={onClose}
    />
  );
}

export function Dialogs({ flow }: Props): VNode {
  const { dialog, localSeats } = flow;
  const curtain = localSeats.curtain.value;
  const close = (): void => void (dialog.value = undefined);
  return (
    <>
      {curtain !== undefined && <Passing key={curtain} flow={flow} seat={curtain} />}
      {localSeats.undecided.value && <Undecided flow={flow} />}
      {dialog.value === 'briefing' && <Briefing flow={flow} />}
      {dialog.value === 'players' && <Players flow={flow} onClose={close} />}
      {dialog.value === 'resign' && (
        <Confirm
          title="Resign?"
          text="Your side leaves the game for good."
          action="Resign"
          onConfirm={() => void flow.resign()}
          onClose={close}
        />
      )}
      {dialog.value === 'idle' && <Idle flow={flow} onClose={close} />}
      {dialog.value === 'standing' && localSeats.scene.value.standing && (
        <StandingDialog flow={flow} onClose={close} />
      )}
    </>
  );
}

function Passing({ flow, seat }: Props & { seat: Seat }): VNode {
  const { scene } = flow.controller;
  function open(): void {
    flow.localSeats.openCurtain();
    flow.table.focus();
  }
  return (
    <Curtain
      name={scene.sides[seat]!.name}
      badge={<Badge sides={scene.sides} seat={seat} size={84} />}
      when={turnName(scene, scene.turn) + (isPhased(scene.rules) ? `. ${dueTaskOf(scene).words}` : '')}
      room={flow.room}
      onOpen={open}
    />
  );
}

function Undecided({ flow: { dialog } }: Props): VNode {
  return (
    <div class="curtain" role="group" aria-label="Curtain">
      <h2>Who plays this game?</h2>
      <p class="soft">It was saved without its choice of sides. Nothing moves until you say.</p>
      <Button icon={Users} look="primary" onClick={() => (dialog.value = 'players')}>
        Choose sides
      </Button>
    </div>
  );
}

function Players({ flow: { localSeats }, onClose }: Props & { onClose: () => void }): VNode {
  const { sides, rules } = localSeats.scene.value;
  const [strengths, setStrengths] = useState(localSeats.noteStore.read().strengths ?? {});
  const isOpen = !rules.fog && isPhased(rules);
  const [computer, setComputer] = useState(localSeats.computer.peek());
  const people = sides.length - computer.length;
  function play(): void {
    onClose();
    void localSeats.setComputer(computer, strengths);
  }
  return (
    <Dialog title="Who plays?" onClose={onClose}>
      {sides.map(({ name }, seat) => (
        <Fragment key={seat}>
          <Choice
            label={name}
            choices={[
              ['person', 'A person'],
              ['computer', 'The computer'],
            ]}
            value={computer.includes(seat) ? 'computer' : 'person'}
            onChange={(who) =>
              setComputer(who === 'person' ? computer.filter((each) => each !== seat) : [...computer, seat])
            }
          />
          {computer.includes(seat) && (
            <Choice
              label={`Strength of ${name}`}
              choices={STRENGTHS.toReversed().map((strength) => [strength, capitalised(strength)] as const)}
              value={strengths[seat] ?? STRENGTHS[0]}
              onChange={(strength) => setStrengths({ ...strengths, [seat]: strength })}
            />
          )}
        </Fragment>
      ))}
      <p class={people === 0 ? 'fault' : 'soft'}>
        {people === 0
          ? 'Give a person at least one side.'
          : people > 1
            ? `You pass this device round. A curtain falls ${isOpen ? 'only if orders are secret' : 'between sides'}.`
            : 'You play against the computer.'}
      </p>
      <Button look="primary" disabled={people === 0} onClick={play}>
        Play
      </Button>
    </Dialog>
  );
}
