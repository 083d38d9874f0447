// A battle's chances and sums, before it is fought.
import type { VNode } from 'preact';
import { translated, t } from '../../../../../core/language.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { forecastOf } from '../../../planning/index.ts';
import { isClassic } from '../../../rules/combat/battles.ts';
import type { Outcome } from '../../../rules/mechanics.ts';
import type { Order, Scene } from '../../../rules/scene.ts';
import { outcomeWords } from '../../../rule-book/charts.ts';
import { chancesOf } from '../../words.ts';
import { rowsOf } from '../reports/sums.ts';
import { Sums } from './report.tsx';

export function Odds({
  scene,
  orders,
  hex,
}: {
  scene: Scene;
  orders: readonly Order[];
  hex: HexId;
}): VNode | null {
  const forecast = forecastOf(scene, orders, hex);
  if (!forecast) return null;
  const chances = chancesOf(scene, forecast);
  const [{ attack, defence }, count] = [forecast, forecast.attackers.length];
  return (
    <div class="war-odds" role="group" aria-label={t('Odds')}>
      <p>
        <strong dir="ltr">{scene.rules.combat.columns[forecast.column]}</strong>{' '}
        {scene.rules.phases
          ? t(
              '{attack, number} against {defence, number}, with {count, plural, one {# unit} other {# units}}',
              { attack, defence, count },
            )
          : t(
              '{attack, number} against {defence, number}, with {count, plural, one {# unit} other {# units}}, if it stays',
              { attack, defence, count },
            )}
      </p>
      <div class="war-bar" aria-hidden="true">
        {chances.map(({ outcome, faces }) => (
          <span key={outcome.letter} data-result={shadeOf(outcome)} style={{ flex: faces }} />
        ))}
      </div>
      <ul>
        {chances.map(({ outcome, chance }) => (
          <li key={outcome.letter} data-result={shadeOf(outcome)}>
            <strong>{chance}</strong> {translated(outcome.name)}
            <small>{outcomeWords(outcome)}</small>
          </li>
        ))}
      </ul>
      {isClassic(scene.rules) && <Sums rows={rowsOf(scene, forecast)} />}
    </div>
  );
}

/** The letter of the standard result that it is most like, whose colour it takes. */
function shadeOf({ attacker, defender, exchange }: Outcome): string {
  const hurts = attacker.loses !== 0 || attacker.retreats > 0 || exchange;
  if (defender.loses === 0 && defender.retreats === 0) return hurts ? 'A' : 'N';
  if (hurts) return 'X';
  if (defender.loses === 'all' || defender.loses > 1) return 'E';
  return defender.loses > 0 && defender.retreats > 0 ? 'L' : 'R';
}
