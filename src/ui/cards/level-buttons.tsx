import { render } from 'preact';
import { type Json, sameJson } from '../../core/json.ts';
import type { GameUi } from '../contract.ts';
import './chooser.css';

type Choice<Level> = { readonly level: Level; readonly name: string; readonly detail: string };

/** The simplest chooser: a button for each level. */
export function levelButtons<Level extends Json>(
  choices: readonly Choice<Level>[],
): GameUi<Level>['chooser'] {
  return (host, current, begin) => {
    render(
      <div class="card-deals">
        {choices.map(({ level, name, detail }) => (
          <button
            key={name}
            class="button plain"
            type="button"
            aria-current={sameJson(level, current)}
            onClick={() => begin(level)}
          >
            {name} <small>{detail}</small>
          </button>
        ))}
      </div>,
      host,
    );
    return () => render(null, host);
  };
}
