// Fields that show one value of the scenario, and change it when the typing is done.
import type { VNode } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Path } from '../../../../../core/bad-input.ts';
import { trimmedName } from '../../../../../core/words.ts';
import { Select, Switch } from '../../../../../ui/widgets/fields.tsx';
import type { Editor } from '../state/editor.ts';
import { valueAt } from '../state/edits.ts';

type Bound = { readonly editor: Editor; readonly path: Path; readonly label: string };

type EntryProps = Bound & {
  readonly type?: 'number' | 'text' | 'color';
  /** What an empty field stands for, and the word that it then shows. */
  readonly empty?: readonly [value: unknown, word: string];
  /** In a table, whose heads say what it is. */
  readonly bare?: boolean;
};

/** A value that is refused gives way to the one before. */
export function Entry({ editor, path, label, type = 'number', empty, bare }: EntryProps): VNode {
  const value = valueAt(editor.scenario.value, path);
  const shown = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  // Set only when it changes, so that a play-test which ends meanwhile does not wipe what is being typed.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (field.current!.value = shown), [shown]);
  function change(input: HTMLInputElement): void {
    const text = trimmedName(input.value);
    // Half the world writes a comma for the decimal point.
    const typed = type === 'number' && text !== '' ? Number(text.replace(',', '.')) : text;
    if (!editor.set(path, text === '' && empty ? empty[0] : typed, label)) input.value = shown;
  }
  return (
    <label class="field">
      <span class={bare ? 'unseen' : undefined}>{label}</span>
      <input
        {...(type === 'color'
          ? { type }
          : { type: 'text', inputMode: type === 'number' ? 'decimal' : 'text' })}
        autocomplete="off"
        placeholder={empty?.[1]}
        ref={field}
        onChange={({ currentTarget }) => change(currentTarget)}
      />
    </label>
  );
}

export function Toggle({ editor, path, label, hint }: Bound & { hint?: string }): VNode {
  return (
    <Switch
      label={label}
      hint={hint}
      on={valueAt(editor.scenario.value, path) === true}
      onChange={(on) => editor.set(path, on, label)}
    />
  );
}

export function Tick({ editor, path, label }: Bound): VNode {
  const on = valueAt(editor.scenario.value, path) === true;
  return (
    <input type="checkbox" aria-label={label} checked={on} onChange={() => editor.set(path, !on, label)} />
  );
}

export function Pick({
  editor,
  path,
  label,
  choices,
}: Bound & { choices: readonly (readonly [unknown, string])[] }): VNode {
  // A refusal changes nothing, and the list must still be drawn again to show that.
  const [, refused] = useReducer((count: number) => count + 1, 0);
  const value = valueAt(editor.scenario.value, path);
  return (
    <Select
      label={label}
      choices={choices.map(([, text], index) => [String(index), text] as const)}
      value={String(choices.findIndex(([choice]) => choice === value))}
      onChange={(index) => editor.set(path, choices[Number(index)]![0], label) || refused(undefined)}
    />
  );
}
