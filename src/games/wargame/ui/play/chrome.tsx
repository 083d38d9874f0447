// What stands round the map and over it: the toolbar's parts, remarks, dialogs and the curtain.
import {
  ArrowRightLeft,
  BookOpen,
  Crosshair,
  Eye,
  LoaderCircle,
  ScrollText,
  Send,
  Undo2,
  Users,
  X,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../../../core/contract.ts';
import { Remarks } from '../../../../ui/coach/messages.tsx';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../ui/widgets/confirm.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Choice } from '../../../../ui/widgets/fields.tsx';
import { Badge } from '../pieces.tsx';
import { ZoomButtons } from '../../../../maps/ui/table/zoom-buttons.tsx';
import { turnName } from '../words.ts';
import { Briefing } from './panel/briefing.tsx';
import type { Staff } from './turn/turn-flow.ts';
import type { Tutor } from './tutor.ts';

type Props = { readonly staff: Staff };

export function TurnCount({ staff }: Props): VNode {
  const { turn, turns } = staff.command.scene;
  return (
    <span class="readout" role="group" aria-label="Turn" title="Turn">
      {staff.projector.beat.value?.report.turn ?? turn}/{turns}
    </span>
  );
}

export function Tools({ staff }: Props): VNode | null {
  const { command, seating, dialog } = staff;
  const { scene, dispatches } = command;
  if (seating.curtain.value !== undefined || seating.undecided.value) return null;
  return (
    <>
      <IconButton icon={BookOpen} label="Briefing and tables" onClick={() => (dialog.value = 'briefing')} />
      <IconButton
        icon={ScrollText}
        label="Report"
        disabled={scene.reports.length === 0}
        onClick={() => staff.toggleReport()}
      />
      {seating.inCommand.value && !scene.ending && (
        <>
          <IconButton
            icon={Undo2}
            label="Take back an order"
            disabled={!dispatches.canUndo.value}
            onClick={() => dispatches.undo()}
          />
          <IconButton icon={Crosshair} label="Next unit" onClick={() => staff.takeUp(command.neighbour(1))} />
          <Proceed staff={staff} />
        </>
      )}
    </>
  );
}

function Proceed({ staff }: Props): VNode {
  const { scene, dispatches } = staff.command;
  const [isDue, isSending, next] = [dispatches.due.value, dispatches.sending.value, staff.seating.next.value];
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
        onClick={() => void staff.proceed()}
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

export function OverMap({ staff }: Props): VNode {
  const { command, seating, table } = staff;
  const trouble = seating.trouble.value;
  return (
    <>
      <div class="war-remarks">
        <Remarks voice={command.voice} />
        {trouble && (
          <div class="remark" role="alert">
            <p>{trouble}</p>
            <Button onClick={() => seating.rouse()}>Try again</Button>
          </div>
        )}
        {command.dispatches.unkept.value && command.dispatches.orders.value.length > 0 && (
          <div class="remark" role="alert">
            <p>Storage is full or blocked, so unsent orders will not outlast this page.</p>
          </div>
        )}
      </div>
      <ZoomButtons zoom={(factor) => table.zoom(factor)} />
    </>
  );
}

export function Dialogs({ staff }: Props): VNode {
  const { dialog, seating } = staff;
  const curtain = seating.curtain.value;
  const close = (): void => void (dialog.value = undefined);
  return (
    <>
      {curtain !== undefined && <Curtain key={curtain} staff={staff} seat={curtain} />}
      {seating.undecided.value && <Undecided staff={staff} />}
      {dialog.value === 'briefing' && <Briefing staff={staff} />}
      {dialog.value === 'players' && <Players staff={staff} onClose={close} />}
      {dialog.value === 'resign' && (
        <Confirm
          title="Resign?"
          text="Your side leaves the game for good."
          action="Resign"
          onConfirm={() => void staff.resign()}
          onClose={close}
        />
      )}
      {dialog.value === 'idle' && (
        <Confirm
          title="Hold everywhere?"
          text="You have given no orders, so all your units will stay where they are."
          action="Hold everywhere"
          onConfirm={() => void staff.proceed(true)}
          onClose={close}
        />
      )}
    </>
  );
}

/** Nothing of any side's is behind it: the map there is an onlooker's. */
function Curtain({ staff, seat }: Props & { seat: Seat }): VNode {
  const { scene } = staff.command;
  const { name } = scene.sides[seat]!;
  // The focus goes to the curtain and not to its button, which one more press of Enter would set off.
  const curtain = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    curtain.current?.focus();
    staff.room.announce(`Pass the device to ${name}.`);
  }, []);
  function open(): void {
    staff.seating.openCurtain();
    staff.table.focus();
  }
  return (
    <div ref={curtain} class="war-curtain" role="group" aria-label="Curtain" tabIndex={-1}>
      <Badge sides={scene.sides} seat={seat} size={84} />
      <h2 class="user-text">Pass the device to {name}</h2>
      <p class="soft">{turnName(scene, scene.turn)}. Everyone else, look away.</p>
      <Button icon={Eye} look="primary" onClick={open}>
        Show my side
      </Button>
    </div>
  );
}

function Undecided({ staff: { dialog } }: Props): VNode {
  return (
    <div class="war-curtain" role="group" aria-label="Curtain">
      <h2>Who plays this game?</h2>
      <p class="soft">It was saved without its choice of sides. Nothing moves until you say.</p>
      <Button icon={Users} look="primary" onClick={() => (dialog.value = 'players')}>
        Choose sides
      </Button>
    </div>
  );
}

function Players({ staff: { seating }, onClose }: Props & { onClose: () => void }): VNode {
  const { sides } = seating.scene.value;
  const [computer, setComputer] = useState(seating.computer.peek());
  const people = sides.length - computer.length;
  function play(): void {
    onClose();
    void seating.setComputer(computer);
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
