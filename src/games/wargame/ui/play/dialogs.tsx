// A play's dialogs, and the curtain.
import { Users } from 'lucide-preact';
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../../core/contract.ts';
import { translated, t } from '../../../../core/language.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../ui/widgets/confirm.tsx';
import { Curtain } from '../../../../ui/widgets/curtain.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Choice } from '../../../../ui/widgets/fields.tsx';
import { Badge } from '../../../../maps/ui/table/badge.tsx';
import { withStops } from '../../rule-book/chapter.ts';
import { turnName } from '../words.ts';
import { STRENGTHS } from '../../solver/report.ts';
import { dueTaskOf, isPhased } from './phase-words.ts';
import { StandingDialog } from './panel/choice.tsx';
import { Briefing } from './panel/briefing.tsx';
import type { TurnFlow } from './turn/turn-flow.ts';

type Props = { readonly flow: TurnFlow };

const STRENGTH_NAMES = { easy: t('Easy'), normal: t('Normal'), hard: t('Hard') };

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
          title={t('Resign?')}
          text={t('Your side leaves the game for good.')}
          action={t('Resign')}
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
      name={translated(scene.sides[seat]!.name)}
      badge={<Badge sides={scene.sides} seat={seat} size={84} />}
      when={withStops([turnName(scene, scene.turn), isPhased(scene.rules) && dueTaskOf(scene).words])}
      room={flow.room}
      onOpen={open}
    />
  );
}

function Undecided({ flow: { dialog } }: Props): VNode {
  return (
    <div class="curtain" role="group" aria-label={t('Curtain')}>
      <h2>{t('Who plays this game?')}</h2>
      <p class="soft">{t('It was saved without its choice of sides. Nothing moves until you say.')}</p>
      <Button icon={Users} look="primary" onClick={() => (dialog.value = 'players')}>
        {t('Choose sides')}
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
    <Dialog title={t('Who plays?')} onClose={onClose}>
      {sides.map(({ name }, seat) => (
        <Fragment key={seat}>
          <Choice
            label={translated(name)}
            choices={[
              ['person', t('A person')],
              ['computer', t('The computer')],
            ]}
            value={computer.includes(seat) ? 'computer' : 'person'}
            onChange={(who) =>
              setComputer(who === 'person' ? computer.filter((each) => each !== seat) : [...computer, seat])
            }
          />
          {computer.includes(seat) && (
            <Choice
              label={t('Strength of {name}', { name: translated(name) })}
              choices={STRENGTHS.toReversed().map(
                (strength) => [strength, STRENGTH_NAMES[strength]] as const,
              )}
              value={strengths[seat] ?? STRENGTHS[0]}
              onChange={(strength) => setStrengths({ ...strengths, [seat]: strength })}
            />
          )}
        </Fragment>
      ))}
      <p class={people === 0 ? 'fault' : 'soft'}>
        {people === 0
          ? t('Give a person at least one side.')
          : people > 1
            ? isOpen
              ? t('You pass this device round. A curtain falls only if orders are secret.')
              : t('You pass this device round. A curtain falls between sides.')
            : t('You play against the computer.')}
      </p>
      <Button look="primary" disabled={people === 0} onClick={play}>
        {t('Play')}
      </Button>
    </Dialog>
  );
}

const IDLE = {
  fight: [t('Order no attacks?'), t('You have ordered no attacks in this phase.'), t('No attacks')],
  compelled: [
    t('Order no attacks?'),
    t('Only units in an enemy’s zone will attack, as the orange arrows show.'),
    t('Go on'),
  ],
  replace: [t('Take no replacements?'), t('Steps that you do not use are lost.'), t('Take none')],
  other: [
    t('Hold everywhere?'),
    t('You have given no orders, so all your units will stay where they are.'),
    t('Hold everywhere'),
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
