import { Fragment, type VNode } from 'preact';
import { t } from '../../../core/language.ts';
import type { Pair } from '../../../ui/contract.ts';
import './pairs.css';

/** Between keys that do the same. A game from another package has only the English. */
const OR = new RegExp(` (?:or|${t('or', undefined, 'between two keys')}) `);

/** Terms and their meanings. With `keys`, each term is drawn as the keys that it names. */
export function Terms({ pairs, keys = false }: { pairs: readonly Pair[]; keys?: boolean }): VNode {
  return (
    <dl class="terms">
      {pairs.map(([name, meaning]) => (
        <Fragment key={name}>
          <dt>{keys ? name.split(OR).map((key) => <kbd key={key}>{key}</kbd>) : name}</dt>
          <dd>{meaning}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** A row of numbers, each over its name. */
export function Figures({ pairs }: { pairs: readonly Pair[] }): VNode {
  return (
    <dl class="figures">
      {pairs.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
