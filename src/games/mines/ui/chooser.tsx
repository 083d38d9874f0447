import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useId } from '../../../ui/use-id.ts';
import { BadInput } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { Choice } from '../../../ui/widgets/fields.tsx';
import { LevelButtons } from '../../../ui/widgets/level-buttons.tsx';
import { sentence, typedNumber } from '../../../ui/words.ts';
import { boardOf, type Level, parseLevel } from '../level.ts';
import type { StartRule } from '../rules/setup.ts';
import { minesIn, NAMED_PRESETS } from './words.ts';

type Begin = (level: Level) => void;

const PROMISES: Record<StartRule, string> = {
  safe: t('The first cell is never a mine.'),
  opening: t('The first cell has no mine beside it.'),
  'no-guess': t('Reasoning alone clears the board.'),
};

export function chooser(host: HTMLElement, level: Level, begin: Begin): Cleanup {
  render(<Chooser level={level} begin={begin} />, host);
  return () => render(null, host);
}

function Chooser({ level, begin }: { level: Level; begin: Begin }): VNode {
  const [start, setStart] = useState(level.start);
  const [finish, setFinish] = useState(level.finish);
  return (
    <div class="level-chooser">
      <Choice
        label={t('First click')}
        choices={[
          ['safe', t('Safe')],
          ['opening', t('Opens an area')],
          ['no-guess', t('No guessing')],
        ]}
        hint={PROMISES[start]}
        value={start}
        onChange={setStart}
      />
      <Choice
        label={t('To win')}
        choices={[
          ['open', t('Open safe cells')],
          ['flag', t('Flag every mine')],
        ]}
        value={finish}
        onChange={setFinish}
      />
      <LevelButtons
        levels={NAMED_PRESETS.map(([name, preset]) => ({
          name,
          detail: `${preset.width}×${preset.height}\n${minesIn(preset)}`,
          current: boardOf(preset) === boardOf(level),
          begin: () => begin({ ...preset, start, finish }),
        }))}
      />
      <Custom level={{ ...level, start, finish }} begin={begin} />
    </div>
  );
}

const FIELDS = [
  ['width', t('Width')],
  ['height', t('Height')],
  ['mines', t('Mines')],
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
      // On a phone on its side, the fault would lie below the fold.
      requestAnimationFrame(() => form.scrollIntoView({ block: 'nearest' }));
    }
  }

  return (
    <form
      class="three-fields"
      aria-label={t('Custom board')}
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
        {t('Play custom board')}
      </button>
    </form>
  );
}

/** What is no number becomes 0, which is refused with the allowed range. */
function numberIn(typed: FormDataEntryValue | null): number {
  return typeof typed === 'string' ? Math.min(typedNumber(typed) ?? 0, 1e9) : 0;
}
