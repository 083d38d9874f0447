// What stands round the map and over it: the toolbar's parts, remarks, dialogs and the curtain.
import {
  ArrowRightLeft,
  BookOpen,
  Crosshair,
  LoaderCircle,
  ScrollText,
  Send,
  Undo2,
  Users,
  X,
} from 'lucide-preact';
import type { VNode } from 'preact';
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
  const [word, rest] = isSending
    ? ['Sending', '…']
    : passes
      ? ['Pass', ` to ${scene.sides[next]!.name}`]
      : isDue
        ? ['Send', scene.standings[scene.seat!]!.ready ? ' changes' : ' orders']
        : ['Waiting', '…'];
  return (
    <span class="war-proceed">
      <Button
        icon={isSending ? LoaderCircle : passes ? ArrowRightLeft : Send}
        look="primary"
        disabled={isSending || (!isDue && !passes)}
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
      <ZoomButtons zoom={(factor) => table.zoom(factor)} />
    </>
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
      {dialog.value === 'idle' && (
        <Confirm
          title="Hold everywhere?"
          text="You have given no orders, so all your units will stay where they are."
          action="Hold everywhere"
          onConfirm={() => void flow.proceed(true)}
          onClose={close}
        />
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
      when={turnName(scene, scene.turn)}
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
  const { sides } = localSeats.scene.value;
  const [computer, setComputer] = useState(localSeats.computer.peek());
  const people = sides.length - computer.length;
  function play(): void {
    onClose();
    void localSeats.setComputer(computer);
  }
  return (
    <Dialog title="Who plays?" onClose={onClose}>
      {sides.map(({ name }, seat) => (
        <Choice
          key={seat}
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
      ))}
      <p class={people === 0 ? 'fault' : 'soft'}>
        {people === 0
          ? 'Give a person at least one side.'
          : people > 1
            ? 'You pass this device round. A curtain falls between sides.'
            : 'You play against the computer.'}
      </p>
      <Button look="primary" disabled={people === 0} onClick={play}>
        Play
      </Button>
    </Dialog>
  );
}
