import type { ComponentChildren, VNode } from 'preact';
import { useId } from '../use-id.ts';
import './fields.css';

type SwitchProps = {
  readonly label: string;
  readonly hint?: string;
  readonly on: boolean;
  readonly onChange: (on: boolean) => void;
};

export function Switch({ label, hint, on, onChange }: SwitchProps): VNode {
  return (
    <label class="switch">
      <span>
        <strong>{label}</strong>
        {hint && <small>{hint}</small>}
      </span>
      <input type="checkbox" role="switch" checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}

type ChoiceProps<Value> = {
  readonly label: string;
  readonly hint?: string;
  readonly choices: readonly (readonly [Value, ComponentChildren])[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
};

/** One of a few, side by side. */
export function Choice<Value extends string>({
  label,
  hint,
  choices,
  value,
  onChange,
}: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="segments">
        {choices.map(([choice, text]) => (
          <label key={choice}>
            <input type="radio" name={name} checked={choice === value} onChange={() => onChange(choice)} />
            {text}
          </label>
        ))}
      </div>
      {hint && <small>{hint}</small>}
    </fieldset>
  );
}

/** One of many, from a list. */
export function Select<Value extends string>({
  label,
  choices,
  value,
  onChange,
}: Omit<ChoiceProps<Value>, 'hint'>): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]![0])}
      >
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

const INPUT_KINDS = {
  text: { type: 'text' },
  number: { type: 'number', step: 'any' },
  color: { type: 'color' },
} as const;

type TextFieldProps = {
  readonly label: string;
  readonly value: string;
  readonly type?: keyof typeof INPUT_KINDS;
  readonly name?: string;
  readonly placeholder?: string;
  /** For each letter. */
  readonly onInput?: (text: string) => void;
  /** When the typing is done. */
  readonly onChange?: (text: string) => void;
};

export function TextField({ label, type = 'text', onInput, onChange, ...attributes }: TextFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        {...attributes}
        {...INPUT_KINDS[type]}
        autocomplete="off"
        onInput={({ currentTarget }) => onInput?.(currentTarget.value)}
        onChange={({ currentTarget }) => onChange?.(currentTarget.value)}
      />
    </label>
  );
}
