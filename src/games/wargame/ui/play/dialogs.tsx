// A play's dialogs, and the curtain.
import { Users } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../core/contract.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../ui/widgets/confirm.tsx';
import { Curtain } from '../../../../ui/widgets/curtain.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Choice } from '../../../../ui/widgets/fields.tsx';
import { Badge } from '../../../../maps/ui/table/badge.tsx';
import { turnName } from '../words.ts';
import { capitalised } from '../../../../core/words.ts';
import { STRENGTHS } from '../../solver/report.ts';
import { dueTaskOf, isPhased } from './phase-words.ts';
import { StandingDialog } from './panel/choice.tsx';
import { Briefing } from './panel/briefing.tsx';
import type { TurnFlow } from './turn/turn-flow.ts';

type Props = { readonly flow: TurnFlow };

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
