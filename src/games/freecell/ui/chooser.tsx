import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useId } from '../../../ui/use-id.ts';
import { t } from '../../../core/language.ts';
import { DealChooser } from '../../../ui/cards/chooser.tsx';
import type { Cleanup } from '../../../ui/contract.ts';
import { typedNumber } from '../../../ui/words.ts';
import { readBoard } from '../formats/board.ts';
import type { Level } from '../level.ts';
import { LAST_DEAL } from '../rules/numbered-deals.ts';

type Begin = (level: Level) => void;

export function chooser(host: HTMLElement, level: Level, begin: Begin): Cleanup {
  render(
    <DealChooser
      current={'source' in level ? level.source : undefined}
      deal={(source) => begin({ source })}
      exampleBoard={t('A line for each column, or each row:\nJD KD 2S 4C 3S 6D 6S\n2D KC KS 5C 10D 8S 9C\n…')}
      playBoard={(text) => begin({ board: readBoard(text) })}
      other={<ByNumber first={'number' in level ? String(dealBefore(level.number)) : ''} begin={begin} />}
    />,
    host,
  );
  return () => render(null, host);
}

/** The level of a numbered deal is the deal after it, but the field shows the one on the table. */
function dealBefore(number: number): number {
  return number === 1 ? LAST_DEAL : number - 1;
}

function ByNumber({ first, begin }: { first: string; begin: Begin }): VNode {
  const [typed, setTyped] = useState(first);
  const [refused, setRefused] = useState(false);
  const faultId = useId();

  function submit(event: Event): void {
    event.preventDefault();
    const number = typedNumber(typed) ?? 0;
    if (number >= 1 && number <= LAST_DEAL) begin({ number });
    else setRefused(true);
  }

  return (
    <form class="one-field" onSubmit={submit}>
      <label class="field">
        {t('Deal number')}
        <input
          inputMode="numeric"
          autocomplete="off"
          value={typed}
          aria-invalid={refused}
          aria-describedby={refused ? faultId : undefined}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button class="button plain" type="submit">
        {t('Play this deal')}
      </button>
      {refused && (
        <p id={faultId} class="fault" role="alert">
          {t('Deals are numbered from 1 to {last, number}.', { last: LAST_DEAL })}
        </p>
      )}
    </form>
  );
}
