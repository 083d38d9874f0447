// What came of each battle.
// It reads nothing but a side's own report, so it can tell nothing that the side did not see.
import { translated, t } from '../../../../../core/language.ts';
import { listed, sentences } from '../../../../../core/words.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { groundOf } from '../../../rules/board/ground.ts';
import type { Outcome } from '../../../rules/mechanics.ts';
import { outcomeOf } from '../../../rules/combat/outcomes.ts';
import type { Battle, Report, Scene, Unit } from '../../../rules/scene.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { unitName } from '../../words.ts';
import { unitsAfter } from './phase-reports.ts';

/** `left` is the steps that the unit then had. At 0 it was destroyed. */
type Loss = { readonly steps: number; readonly left: number };

/**
 * `unseen` means that the unit was lost from sight first, `shared` that another battle had driven it back, and `due`
 * that the game waits for a choice before it goes.
 */
type Retreat =
  | { readonly kind: 'moved'; readonly to: HexId }
  | { readonly kind: 'cornered'; readonly left: number }
  | { readonly kind: 'out-of-sight' | 'unseen' | 'shared' | 'due' };

/** What a battle did to one unit. */
type Lot = { readonly unit: Unit; readonly loss: Loss | undefined; readonly retreat: Retreat | undefined };

export type Account = {
  readonly battle: Battle;
  readonly turn: number;
  readonly outcome: Outcome;
  /** Their units are as they stood when it was fought. Guns that were not seen are left out. */
  readonly attackers: readonly Lot[];
  readonly defenders: readonly Lot[];
  readonly advanced: readonly { readonly unit: Unit; readonly to: HexId }[];
  /** The game waits for someone to choose a loss, so there may be more to come. */
  readonly isOpen: boolean;
};

const known = new WeakMap<Report, readonly Account[]>();

/** For a whole phase's report, in the order in which the rules took their losses. */
export function accountsOf(scene: Scene, report: Report): readonly Account[] {
  let accounts = known.get(report);
  if (!accounts) known.set(report, (accounts = report.battles.length > 0 ? workOut(scene, report) : []));
  return accounts;
}

export function hexesOf({ hex, hexes }: Pick<Battle, 'hex' | 'hexes'>): readonly HexId[] {
  return hexes ?? [hex];
}

function workOut(scene: Scene, report: Report): Account[] {
  const { rules } = scene;
  const ground = groundOf(scene);
  const awaited = report.phase === scene.reports.at(-1)?.phase ? scene.choice?.about : undefined;
  const units = new Map(unitsAfter(report.before, report.rounds).map((unit) => [unit.id, unit]));
  const ends = new Map(report.combat.losses.map(({ unit, steps }) => [unit, steps]));
  const steps = new Map<number, number>();
  const stepsOf = (unit: Unit): number => steps.get(unit.id) ?? unit.steps;
  const retreats = retreatsOf(report);
  const advances = new Map(report.advances.moves.map(({ unit, to }) => [unit, to]));

  /** A report has the losses of all battles together. Each battle takes its share of those in turn. */
  const lotsOf = (exposed: readonly Unit[], loses: number | 'all', flees: boolean): Lot[] => {
    const isLed = (unit: Unit): number => Number(ground.kindOf(unit).leader !== undefined);
    const ranked = exposed.toSorted((a, b) => isLed(a) - isLed(b));
    const isSpent = !rules.losses && ranked[0] !== undefined && stepsOf(ranked[0]) === 0;
    let owed = loses === 'all' ? Infinity : loses - Number(isSpent);
    return ranked.map((unit) => {
      const lost = Math.max(0, Math.min(owed, stepsOf(unit) - (ends.get(unit.id) ?? unit.steps)));
      owed -= lost;
      steps.set(unit.id, stepsOf(unit) - lost);
      const isBeaten = flees && ends.get(unit.id) !== 0;
      const untold: Retreat = { kind: awaited && awaited !== 'advance' ? 'due' : 'unseen' };
      const retreat = isBeaten ? (retreats.get(unit.id) ?? untold) : undefined;
      if (isBeaten) retreats.set(unit.id, { kind: 'shared' });
      return { unit, loss: lost > 0 ? { steps: lost, left: stepsOf(unit) } : undefined, retreat };
    });
  };

  return report.battles.map((battle): Account => {
    const outcome = outcomeOf(rules.combat, battle.result);
    const { attacker, defender, exchange } = outcome;
    const seen = (ids: readonly (number | null)[]): Unit[] => ids.flatMap((id) => units.get(id!) ?? []);
    const afar = new Set(battle.sums?.attackers.flatMap((share) => (share.afar ? [share.unit] : [])));
    const attacking = seen(battle.attackers);
    const defending = seen(battle.sums?.defenders.map(({ unit }) => unit) ?? [battle.defender]);
    const defenders = lotsOf(defending, defender.loses, defender.retreats > 0);
    const exposed = attacking.filter(({ id }) => !afar.has(id));
    const attackers = [
      ...lotsOf(exposed, exchange ? 'all' : attacker.loses, attacker.retreats > 0),
      ...lotsOf(
        attacking.filter(({ id }) => afar.has(id)),
        0,
        false,
      ),
    ];
    const advanced = attacking.flatMap((unit) => {
      const to = advances.get(unit.id);
      return to && hexesOf(battle).includes(to) ? { unit, to } : [];
    });
    const costs = exchange || attacker.loses !== 0 || defender.loses !== 0;
    // Losses are taken a battle at a time, so those before the one that waits are settled.
    const waiting = report.battles.findIndex(({ hex }) => hex === scene.choice?.hex);
    const isOpen = awaited === 'loss' && costs && report.battles.indexOf(battle) >= waiting;
    return { battle, turn: report.turn, outcome, attackers, defenders, advanced, isOpen };
  });
}

/** A unit that was cornered may also have gone out of sight, so its loss comes last and counts. */
function retreatsOf({ retreats: { vanished, moves, losses } }: Report): Map<number, Retreat> {
  return new Map<number, Retreat>([
    ...vanished.map((unit) => [unit, { kind: 'out-of-sight' }] as const),
    ...moves.map(({ unit, to }) => [unit, { kind: 'moved', to }] as const),
    ...losses.map(({ unit, steps }) => [unit, { kind: 'cornered', left: steps }] as const),
  ]);
}

function isRepulse({ attacker, defender }: Outcome): boolean {
  return defender.loses === 0 && defender.retreats === 0 && (attacker.loses !== 0 || attacker.retreats > 0);
}

/** `Bastion lost a step and retreated to 0504. Ney advanced.` */
export function accountWords(scene: Scene, account: Account): string {
  const { outcome, attackers, defenders, advanced, isOpen } = account;
  const names = (some: readonly { unit: Unit }[]): string =>
    listed(some.map(({ unit }) => unitName(scene, unit)));
  const isHit = ({ loss, retreat }: Lot): boolean => loss !== undefined || retreat !== undefined;
  const stood = outcome.defender.loses === 0 && outcome.defender.retreats === 0;
  return sentences(
    isRepulse(outcome) && t('The attack was repulsed.'),
    ...attackers.filter(isHit).map((lot) => lotWords(scene, lot, false)),
    ...defenders.filter(isHit).map((lot) => {
      const holds = outcome.defender.retreats === 0 && lot.loss?.left !== 0;
      return lotWords(scene, lot, holds);
    }),
    isOpen
      ? t('Its losses are still being counted.')
      : !isRepulse(outcome) &&
          !defenders.some(isHit) &&
          (stood
            ? t('{names} {count, plural, one {held} other {held}}.', {
                names: names(defenders),
                count: defenders.length,
              })
            : t('{names} {count, plural, one {was beaten} other {were beaten}}.', {
                names: names(defenders),
                count: defenders.length,
              })),
    advanced.length > 0 &&
      t('{names} {count, plural, one {advanced} other {advanced}}.', {
        names: names(advanced),
        count: advanced.length,
      }),
  );
}

function lotWords(scene: Scene, { unit, loss, retreat }: Lot, holds: boolean): string {
  const [name, steps] = [unitName(scene, unit), loss?.steps ?? 0];
  const lost = t('{name} lost {steps, plural, one {a step} other {# steps}}.', { name, steps });
  switch (retreat?.kind) {
    case undefined:
      if (loss?.left === 0) return t('{name} was destroyed.', { name });
      return holds
        ? t('{name} lost {steps, plural, one {a step} other {# steps}}, but held.', { name, steps })
        : lost;
    case 'cornered':
      if (retreat.left === 0)
        return loss
          ? t(
              '{name} lost {steps, plural, one {a step} other {# steps}}, had nowhere to retreat to, and so was destroyed.',
              { name, steps },
            )
          : t('{name} had nowhere to retreat to, and so was destroyed.', { name });
      return loss
        ? t(
            '{name} lost {steps, plural, one {a step} other {# steps}}, had nowhere to retreat to, and so lost another.',
            { name, steps },
          )
        : t('{name} had nowhere to retreat to, and so lost a step.', { name });
    case 'moved': {
      const place = lookupOf(scene.map).placeName(retreat.to);
      return loss
        ? t('{name} lost {steps, plural, one {a step} other {# steps}} and retreated to {place}.', {
            name,
            steps,
            place,
          })
        : t('{name} retreated to {place}.', { name, place });
    }
    case 'out-of-sight':
      return loss
        ? t('{name} lost {steps, plural, one {a step} other {# steps}} and retreated out of sight.', {
            name,
            steps,
          })
        : t('{name} retreated out of sight.', { name });
    case 'due':
      return loss
        ? t('{name} lost {steps, plural, one {a step} other {# steps}} and must retreat.', { name, steps })
        : t('{name} must retreat.', { name });
    case 'unseen':
      return sentences(loss && lost, t('{name} was beaten, but what became of it was not seen.', { name }));
    default:
      return sentences(loss && lost, t('{name} was beaten here too.', { name }));
  }
}

/** A word for the map, and the unit that it is true of. */
export function fateOf({ outcome, attackers, defenders }: Account): { word: string; unit: Unit } {
  const lots = isRepulse(outcome) && attackers.length > 0 ? attackers : defenders;
  const leftOf = ({ loss, retreat }: Lot): number | undefined =>
    retreat?.kind === 'cornered' ? retreat.left : loss?.left;
  const hit = lots.filter((lot) => lot.loss ?? lot.retreat);
  // "Destroyed" must not lie on a stack's survivor.
  const isSpared = (each: Lot): boolean => leftOf(each) !== 0;
  const first = hit[0] ?? lots[0]!;
  const lot =
    hit.find(isSpared) ?? lots.find((each) => isSpared(each) && each.unit.hex === first.unit.hex) ?? first;
  return {
    word:
      leftOf(lot) === 0
        ? t('Destroyed')
        : lot.retreat?.kind === 'cornered'
          ? t('Cut off')
          : translated(outcome.name),
    unit: lot.unit,
  };
}
