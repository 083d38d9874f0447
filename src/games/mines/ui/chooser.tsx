import { render, type VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { BadInput } from '../../../core/bad-input.ts';
import { counted } from '../../../core/words.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { Choice } from '../../../ui/widgets/fields.tsx';
import { sentence } from '../../../ui/words.ts';
import { type Level, parseLevel } from '../level.ts';
import type { StartRule } from '../rules/setup.ts';
import { NAMED_PRESETS, presetName } from './words.ts';
import './chooser.css';

type Begin = (level: Level) => void;

const PROMISES: Record<StartRule, string> = {
  safe: 'The first cell is never a mine.',
  opening: 'The first cell has no mine beside it.',
  'no-guess': 'Reasoning alone clears the board.',
};

export function chooser(host: HTMLElement, level: Level, begin: Begin): Cleanup {
  render(<Chooser level={level} begin={begin} />, host);
  return () => render(null, host);
}

function Chooser({ level, begin }: { level: Level; begin: Begin }): VNode {
  const [start, setStart] = useState(level.start);
  const [finish, setFinish] = useState(level.finish);
  return (
    <div class="mines-chooser">
      <div class="mines-presets">
        {NAMED_PRESETS.map(([name, preset]) => (
          <button
            key={name}
            class="button plain"
            type="button"
            aria-current={name === presetName(level)}
            onClick={() => begin({ ...preset, start, finish })}
          >
            {name}{' '}
            <small>
              {preset.width}×{preset.height}
            </small>{' '}
            <small>{counted(preset.mines, 'mine')}</small>
          </button>
        ))}
      </div>
      <Choice
        label="First click"
        choices={[
          ['safe', 'Safe'],
          ['opening', 'Opens an area'],
          ['no-guess', 'No guessing'],
        ]}
        hint={PROMISES[start]}
        value={start}
        onChange={setStart}
      />
      <Choice
        label="To win"
        choices={[
          ['open', 'Open safe cells'],
          ['flag', 'Flag every mine'],
        ]}
        value={finish}
        onChange={setFinish}
      />
      <Custom level={{ ...level, start, finish }} begin={begin} />
    </div>
  );
}

const FIELDS = [
  ['width', 'Width'],
  ['height', 'Height'],
  ['mines', 'Mines'],
] as const;

function Custom({ level, begin }: { level: Level; begin: Begin }): VNode {
  const [fault, setFault] = useState<BadInput>();
  const faultId = useId();

  function submit(form: HTMLFormElement): void {
    const typed = new FormData(form);
    try {
      begin(
        parseLevel({
          ...level,
          ...Object.fromEntries(FIELDS.map(([name]) => [name, numberIn(typed.get(name))])),
        }),
      );
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      setFault(error);
    }
  }

  return (
    <form
      class="mines-custom"
      aria-label="Custom board"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      {FIELDS.map(([name, label]) => (
        <label key={name} class="field">
          {label}
          <input
            name={name}
            inputMode="numeric"
            autocomplete="off"
            defaultValue={String(level[name])}
            aria-invalid={fault?.path[0] === name}
            aria-describedby={fault && faultId}
          />
        </label>
      ))}
      {fault && (
        <p id={faultId} class="fault" role="alert">
          {sentence(fault.message)}
        </p>
      )}
      <button class="button plain" type="submit">
        Play custom board
      </button>
    </form>
  );
}

/** Reads "10,000" and "10 000" too. Anything else becomes 0, which is refused with the allowed range. */
function numberIn(typed: FormDataEntryValue | null): number {
  const text = typeof typed === 'string' ? typed.normalize('NFKC').trim() : '';
  return /^(\d+|\d{1,3}([,.' ]\d{3}))$/.test(text) ? Math.min(Number(text.replace(/\D/, '')), 1e9) : 0;
}
