import { Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { t, worded } from '../../../../../core/language.ts';
import { clamp } from '../../../../../core/maths.ts';
import { withCommas } from '../../../../../core/words.ts';
import { inkOn } from '../../../../../maps/counters/inks.ts';
import { rich } from '../../../../../ui/rich.tsx';
import { IconButton } from '../../../../../ui/widgets/button.tsx';
import { Switch, TextField } from '../../../../../ui/widgets/fields.tsx';
import type { InputOf } from '../../../rules/input.ts';
import type { OpenTable, Roll } from '../../../rules/scene.ts';
import { type Die, LIMITS } from '../../../rules/table.ts';
import { facePhrase } from '../../../rules/log/words.ts';
import type { Playing } from '../dragging.ts';
import './dice.css';

/** The pips of each face, on a square of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_ADDED = 99;

function DieFace({ die, face }: { die: Die; face: number }): VNode {
  const pips = die.faces === 6 ? PIPS[face - 1] : undefined;
  return (
    <span class="tt-die" style={{ background: die.colour, color: inkOn(die.colour) }}>
      {pips ? (
        <svg viewBox="-1 -1 4 4">
          {pips.map((pip) => (
            <circle key={pip} cx={pip % 3} cy={Math.floor(pip / 3)} r="0.38" fill="currentColor" />
          ))}
        </svg>
      ) : (
        worded(facePhrase(die, face))
      )}
    </span>
  );
}

/** For the eye alone: the log says the same. */
export function Rolled({ table, roll: { die: id, rolled, total } }: { table: OpenTable; roll: Roll }): VNode {
  const die = table.dice.find((each) => each.id === id)!;
  const isSum =
    total !== undefined && (rolled.length > 1 || String(total) !== worded(facePhrase(die, rolled[0]!)));
  return (
    <span class="tt-rolled" aria-hidden="true">
      {rolled.map((face, at) => (
        <DieFace key={at} die={die} face={face} />
      ))}
      {isSum && <strong>{total}</strong>}
    </span>
  );
}

/** A press on a die rolls it. The toolbar's button rolls the same again. */
export function DiceShelf({ controller }: Playing): VNode {
  const { table, nextRoll, canAct } = controller;
  const { die: chosen, count = 1, plus = 0, secret = false, reason = '' } = nextRoll.value!;
  const change = (part: Partial<InputOf<'roll'>>): void =>
    void (nextRoll.value = { ...nextRoll.peek()!, ...part });

  function roll(die: Die): void {
    if (die.id !== chosen) change({ die: die.id, count: die.count });
    controller.roll();
  }

  const stepper = (name: string, value: number, shown: string, set: (by: number) => void): VNode => (
    <span class="tt-stepper" role="group" aria-label={name}>
      <IconButton icon={Minus} label={t('{name}: one less', { name })} onClick={() => set(value - 1)} />
      <output dir="ltr">{shown}</output>
      <IconButton icon={Plus} label={t('{name}: one more', { name })} onClick={() => set(value + 1)} />
    </span>
  );
  return (
    <>
      <div class="tt-row">
        {table.dice.map((die) => (
          <button
            key={die.id}
            type="button"
            class="button plain tt-roller"
            aria-disabled={!canAct.value}
            onClick={() => roll(die)}
          >
            <span aria-hidden="true">
              <DieFace die={die} face={typeof die.faces === 'number' ? die.faces : 1} />
            </span>
            <span>
              {rich('<unseen>Roll </unseen>{name}', { name: die.name, unseen: <span class="unseen" /> })}
            </span>
          </button>
        ))}
      </div>
      <details class="tt-roll-details">
        <summary>
          {withCommas([
            t('{count} at once', { count }),
            plus > 0 && t('plus {number}', { number: plus }),
            plus < 0 && t('minus {number}', { number: -plus }),
            secret && t('in secret'),
          ])}
        </summary>
        <div class="tt-row">
          {stepper(t('Dice'), count, `× ${count}`, (wanted) =>
            change({ count: clamp(wanted, 1, LIMITS.rolled) }),
          )}
          {stepper(t('Added'), plus, plus < 0 ? `− ${-plus}` : `+ ${plus}`, (wanted) =>
            change({ plus: clamp(wanted, -MOST_ADDED, MOST_ADDED) }),
          )}
        </div>
        <TextField
          label={t('What it is for')}
          value={reason}
          onInput={(text) => change({ reason: text.slice(0, LIMITS.note) })}
        />
        <Switch
          label={t('In secret')}
          hint={t('The others learn only that you rolled.')}
          on={secret}
          onChange={(on) => change({ secret: on })}
        />
      </details>
    </>
  );
}
