import type { VNode } from 'preact';
import { translated } from '../../../core/language.ts';
import type { Chart, Terms } from '../rule-book/chapter.ts';
import { ruleBookOf } from '../rule-book/index.ts';
import { Counter } from './counter.tsx';
import { Table } from './table.tsx';
import './rule-book.css';

/** The counters are shown in the colour of `side`. */
type Props = { readonly terms: Terms; readonly side: number };

export function RuleBook({ terms, side }: Props): VNode {
  return (
    <div class="war-book user-text">
      {ruleBookOf(terms).map(({ title, text, charts }) => (
        <details key={title} open>
          <summary>
            <h3>{title}</h3>
          </summary>
          {text.map((passage, at) =>
            typeof passage === 'string' ? (
              <p key={at}>{passage}</p>
            ) : (
              <ol key={at}>
                {passage.map((item, number) => (
                  <li key={number}>{item}</li>
                ))}
              </ol>
            ),
          )}
          {charts.map((chart) => (
            <BookChart key={chart.caption} terms={terms} side={side} chart={chart} />
          ))}
        </details>
      ))}
    </div>
  );
}

function BookChart({ terms, side, chart: { caption, heads, rows, kinds } }: Props & { chart: Chart }): VNode {
  const pictured = kinds?.map(({ id, name, steps }, row) => [
    <span class="war-book-kind" key={id}>
      <Counter armies={terms} face={{ side, kind: id, steps }} size={36} /> {translated(name)}
    </span>,
    ...rows[row]!.slice(1),
  ]);
  return (
    <div class="war-book-chart" tabIndex={0} role="group" aria-label={caption}>
      <Table caption={caption} heads={heads} rows={pictured ?? rows} />
    </div>
  );
}
