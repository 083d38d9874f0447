// Fields that show one value of the table. A value that is refused gives way to the one before.
import { X } from 'lucide-preact';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { decimal, trimmedName } from '../../../../../core/words.ts';
import { IconButton } from '../../../../../ui/widgets/button.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import { LIMITS, type Side } from '../../../rules/table.ts';
import './fields.css';

const [SLOW_MS, LULL_MS] = [50, 300];
/** The language's decimal point. */
const POINT = decimal(0.5, 1)[1]!;

type Box = HTMLInputElement & HTMLTextAreaElement;

/** It is set only when the value is no longer what was typed, so that the caret stays where it is. */
function useShown(shown: string, read: (typed: string) => string = String): RefObject<Box | null> {
  const field = useRef<Box>(null);
  useLayoutEffect(() => {
    if (read(field.current!.value) !== shown) field.current!.value = shown;
  }, [shown]);
  return field;
}

type WordsProps = {
  readonly label: string;
  readonly value: string | undefined;
  readonly most: number;
  readonly hint?: string;
  readonly rows?: number;
  /** As it is typed. An empty field gives undefined. */
  readonly onChange: (text: string | undefined) => void;
};

export function Words({ label, value = '', most, hint, rows, onChange }: WordsProps): VNode {
  const field = useShown(value, trimmedName);
  const [latest, timer] = [useRef(onChange), useRef<number | undefined>(undefined)];
  const isSlow = useRef(false);
  latest.current = onChange;
  useLayoutEffect(() => () => clearTimeout(timer.current), []);

  function send(): void {
    clearTimeout(timer.current);
    timer.current = undefined;
    const from = performance.now();
    latest.current(trimmedName(field.current!.value) || undefined);
    isSlow.current = performance.now() - from > SLOW_MS;
  }
  /** A very large table takes a while over each change, so it waits for a lull in the typing. */
  function typed(): void {
    if (!isSlow.current) return send();
    clearTimeout(timer.current);
    timer.current = window.setTimeout(send, LULL_MS);
  }
  function left(): void {
    if (timer.current !== undefined && field.current) send();
    if (field.current) field.current.value = value;
  }

  const Tag = rows ? 'textarea' : 'input';
  return (
    <label class="field">
      {label}
      <Tag
        ref={field}
        rows={rows}
        maxLength={most}
        placeholder={hint}
        autocomplete="off"
        onInput={typed}
        onBlur={left}
      />
    </label>
  );
}

/** It cannot be left empty. */
export function Name({ value, onChange }: { value: string; onChange: (name: string) => void }): VNode {
  return (
    <Words label={t('Name')} value={value} most={LIMITS.name} onChange={(name) => name && onChange(name)} />
  );
}

type LinesProps = {
  readonly label: string;
  readonly value: readonly string[];
  readonly hint?: string;
  /** When the typing is done. What is refused stays in the box, to be mended. */
  readonly onChange: (lines: string[], text: string) => void;
};

export function Lines({ label, value, hint, onChange }: LinesProps): VNode {
  const field = useShown(value.join('\n'));
  function change(): void {
    const text = field.current!.value.replace(/\s+$/, '');
    onChange(text ? text.split('\n').map((line) => line.trim()) : [], text);
  }
  return (
    <label class="field">
      {label}
      <textarea ref={field} rows={5} placeholder={hint} onChange={change} />
    </label>
  );
}

type AmountProps = {
  readonly label: string;
  readonly value: number | undefined;
  /** What an empty field stands for. Without it, the field cannot be left empty. */
  readonly empty?: readonly [word: string, onEmpty: () => void];
  /** In a row, whose picture says what it is. */
  readonly bare?: boolean;
  /** When the typing is done. It is given NaN for what is no number. */
  readonly onChange: (value: number) => void;
};

export function Amount({ label, value, empty, bare, onChange }: AmountProps): VNode {
  const shown = value === undefined ? '' : String(Math.round(value * 100) / 100).replace('.', POINT);
  const field = useShown(shown);
  function change(): void {
    const typed = field.current!.value.normalize('NFKC').trim();
    field.current!.value = shown;
    // Half the world writes a comma for the decimal point.
    if (typed !== '') onChange(Number(typed.replace(',', '.').replace(/\s*mm$/i, '')));
    else empty?.[1]();
  }
  return (
    <label class="field">
      <span class={bare ? 'unseen' : undefined}>{label}</span>
      <input ref={field} inputMode="decimal" autocomplete="off" placeholder={empty?.[0]} onChange={change} />
    </label>
  );
}

type ColourProps = {
  readonly label: string;
  readonly value: string;
  readonly onChange: (colour: string) => void;
  /** Given while it has a colour of its own, which it can do without. */
  readonly onClear?: (() => void) | undefined;
};

export function Colour({ label, value, onChange, onClear }: ColourProps): VNode {
  return (
    <div class="maker-colour">
      <label class="field">
        {label}
        <input type="color" value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)} />
      </label>
      {onClear && <IconButton icon={X} label={t('{label}: as usual', { label })} onClick={onClear} />}
    </div>
  );
}

type SideProps = {
  readonly label?: string;
  readonly none?: string;
  readonly sides: readonly Side[];
  readonly value: string | undefined;
  readonly onChange: (side: Side | undefined) => void;
};

export function SideChoice({
  label = t('Side'),
  none = t('None'),
  sides,
  value = '',
  onChange,
}: SideProps): VNode {
  return (
    <Select
      label={label}
      choices={[['', none], ...sides.map(({ id, name }) => [id, name] as const)]}
      value={value}
      onChange={(chosen) => onChange(sides.find(({ id }) => id === chosen))}
    />
  );
}

export function Row({ children }: { children: ComponentChildren }): VNode {
  return <div class="maker-row">{children}</div>;
}

/** What few tables need, folded away. */
export function More({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <details class="maker-more">
      <summary>{title}</summary>
      <div class="maker-form">{children}</div>
    </details>
  );
}
