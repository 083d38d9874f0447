import { resultsOf } from '../rules/odds.ts';
import { outcomeOf } from '../rules/outcomes.ts';
import type { Tables } from '../rules/scenario.ts';

/** What one column of the combat table gives on average. */
export type BattleEstimate = {
  /** Steps. */
  readonly attackerLoss: number;
  readonly defenderLoss: number;
  /** The chance that the defender's hex is left empty. */
  readonly cleared: number;
};

/** Remembers its answers. A `trapped` defender has nowhere to retreat to. */
export function battleEstimator(
  rules: Tables,
): (column: number, steps: number, trapped: boolean) => BattleEstimate {
  const known: BattleEstimate[] = [];
  const work = (column: number, steps: number, trapped: boolean): BattleEstimate => {
    const results = resultsOf(rules, column);
    let [attackerLoss, defenderLoss, cleared] = [0, 0, 0];
    for (const result of results) {
      const outcome = outcomeOf(rules.combat, result);
      const [attacker, defender] = [outcome.attacker.loses, outcome.defender.loses].map((loses) =>
        loses === 'all' ? steps : loses,
      );
      const retreat = outcome.defender.retreats > 0;
      const lost = Math.min(steps, defender! + (retreat && trapped ? 1 : 0));
      attackerLoss += attacker! / results.length;
      defenderLoss += lost / results.length;
      if (lost === steps || (retreat && !trapped)) cleared += 1 / results.length;
    }
    return { attackerLoss, defenderLoss, cleared };
  };
  const columns = rules.combat.columns.length;
  return (column, steps, trapped) =>
    (known[2 * (steps * columns + column) + Number(trapped)] ??= work(column, steps, trapped));
}
