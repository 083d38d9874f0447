import { CircleAlert, Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useId } from '../../../../ui/use-id.ts';
import { t } from '../../../../core/language.ts';
import { capitalised } from '../../../../core/words.ts';
import { SUITS } from '../../../../kits/cards/card.ts';
import { suitName } from '../../../../ui/cards/words/names.ts';
import type { DraftChange } from '../../../../ui/designer.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Select, Switch } from '../../../../ui/widgets/fields.tsx';
import type { Field, Range } from './field.ts';
import { ShapeEditor } from './shape-editor.tsx';

type Props<Kind = Field['kind']> = {
  readonly field: Field & { kind: Kind };
  readonly commit: (change: DraftChange) => void;
  /** Says why what is being typed cannot be taken, or with nothing that it now can. */
  readonly refuse: (why?: string) => void;
};

/** A field, with its faults under it. */
export function FormField({
  field,
  faults,
  commit,
}: Omit<Props, 'refuse'> & { faults: readonly string[] }): VNode {
  const [refusal, refuse] = useState<string>();
  const shown = refusal === undefined ? faults : [refusal];
  const [root, faultsId] = [useRef<HTMLDivElement>(null), useId()];
  // The controls are of many kinds, and some are shared widgets, so they are marked from here.
  useLayoutEffect(() => {
    for (const control of root.current!.querySelectorAll('input, select, textarea')) {
      control.ariaInvalid = String(shown.length > 0);
      control.setAttribute('aria-describedby', faultsId);
    }
  });
  useLayoutEffect(() => {
    if (shown.length > 0 && root.current!.contains(document.activeElement))
      root.current!.lastElementChild!.scrollIntoView({ block: 'nearest' });
  }, [shown.length]);
  return (
    <div ref={root} class={shown.length > 0 ? 'rule-field faulty' : 'rule-field'}>
      <Control field={field} commit={commit} refuse={refuse} />
      <div id={faultsId}>
        {shown.map((text) => (
          <p key={text} class="fault" role={refusal === undefined ? undefined : 'alert'}>
            <CircleAlert size={18} />
            {text}
          </p>
        ))}
      </div>
    </div>
  );
}

function Control({ field, commit, refuse }: Props): VNode {
  const { label, hint = '' } = field;
  switch (field.kind) {
    case 'switch':
      return <Switch label={label} hint={hint} on={field.value} onChange={(on) => commit(field.set(on))} />;
    case 'choice':
      return (
        <>
          <Select
            label={label}
            choices={field.choices}
            value={field.value}
            onChange={(word) => commit(field.set(word))}
          />
          {hint && <small>{hint}</small>}
        </>
      );
    case 'number':
      return <Stepper field={field} commit={commit} refuse={refuse} />;
    case 'list':
      return <Figures field={field} commit={commit} refuse={refuse} />;
    case 'suits':
      return <Suits field={field} commit={commit} refuse={refuse} />;
    case 'text':
      return <Line field={field} commit={commit} refuse={refuse} />;
    default:
      return (
        <fieldset class="choice">
          <legend>{label}</legend>
          <ShapeEditor rows={field.value} onChange={(rows) => commit(field.set(rows))} />
          <small>{hint}</small>
        </fieldset>
      );
  }
}

type NumberProps = Range &
  Pick<Props, 'refuse'> & {
    readonly label: string;
    readonly value: number;
    readonly onChange: (value: number) => void;
  };

/** It takes a number on Enter, on an arrow or on being left, and never the 1 on the way to 12. */
function NumberInput({ label, value, least, most, onChange, refuse }: NumberProps): VNode {
  const [typed, setTyped] = useState<string>();
  const read = (text: string): number | undefined => {
    const number = /^-?\d+$/.test(text) ? Number(text) : NaN;
    return number >= least && number <= most ? number || 0 : undefined;
  };
  function drop(): void {
    setTyped(undefined);
    refuse();
  }
  useLayoutEffect(drop, [value]);
  return (
    <input
      type="number"
      inputMode={least < 0 ? undefined : 'numeric'}
      aria-label={label}
      min={least}
      max={most}
      value={typed ?? value}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped(text);
        const isWrong = text !== '' && read(text) === undefined;
        refuse(isWrong ? t('Give a whole number from {least} to {most}.', { least, most }) : undefined);
      }}
      onChange={({ currentTarget }) => {
        const number = read(currentTarget.value);
        if (number !== undefined) onChange(number);
      }}
      onBlur={drop}
    />
  );
}

function Stepper({ field, commit, refuse }: Props<'number'>): VNode {
  const { label, hint, value, least, most } = field;
  const set = (number: number): void => commit(field.set(number));
  return (
    <div class="field stepper">
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
      <IconButton
        icon={Minus}
        label={t('{label}: one less', { label })}
        disabled={value <= least}
        onClick={() => set(value - 1)}
      />
      <NumberInput {...{ label, value, least, most, refuse }} onChange={set} />
      <IconButton
        icon={Plus}
        label={t('{label}: one more', { label })}
        disabled={value >= most}
        onClick={() => set(value + 1)}
      />
    </div>
  );
}

function Figures({ field, commit, refuse }: Props<'list'>): VNode {
  const { label, hint, item, longest, value: figures, least, most } = field;
  const set = (changed: readonly number[]): void => commit(field.set(changed));
  const step = (by: number): void =>
    set(figures.map((figure) => Math.min(most, Math.max(least, figure + by))));
  return (
    <div class="field" role="group" aria-label={label}>
      <div class="stepper">
        <span>
          {label} {hint && <small>{hint}</small>}
        </span>
        {longest === undefined && (
          <>
            <IconButton
              icon={Minus}
              label={t('{label}: one less in all', { label })}
              onClick={() => step(-1)}
            />
            <IconButton
              icon={Plus}
              label={t('{label}: one more in all', { label })}
              onClick={() => step(1)}
            />
          </>
        )}
      </div>
      <div class={longest === undefined ? 'rule-figures' : 'rule-figures long'} dir="ltr">
        {figures.map((value, at) => (
          <NumberInput
            key={at}
            {...{ value, least, most, refuse }}
            label={item(at + 1)}
            onChange={(number) => set(figures.with(at, number))}
          />
        ))}
      </div>
      {longest !== undefined && (
        <div class="rule-buttons">
          <Button
            repeats
            disabled={figures.length >= longest}
            onClick={() => set([...figures, figures.at(-1)!])}
          >
            {t('Add a figure')}
          </Button>
          <Button repeats disabled={figures.length === 1} onClick={() => set(figures.slice(0, -1))}>
            {t('Take one off')}
          </Button>
        </div>
      )}
    </div>
  );
}

function Suits({ field, commit, refuse }: Props<'suits'>): VNode {
  useLayoutEffect(() => refuse(), [field.value.join()]);
  return (
    <fieldset class="choice">
      <legend>{field.label}</legend>
      <div class="segments">
        {SUITS.map((suit) => {
          const isIn = field.value.includes(suit);
          const suits = SUITS.filter((one) => (one === suit ? !isIn : field.value.includes(one)));
          return (
            <label key={suit}>
              <input
                type="checkbox"
                checked={isIn}
                onClick={(event) => {
                  if (suits.length > 0) return commit(field.set(suits));
                  event.preventDefault();
                  refuse(t('A pack needs at least one suit.'));
                }}
                onBlur={() => refuse()}
              />
              {capitalised(suitName(`A${suit}`))}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}

/** The draft has no spaces at the ends of the line, so what is being typed is kept here. */
function Line({ field, commit }: Props<'text'>): VNode {
  const [typed, setTyped] = useState(field.value);
  return (
    <label class="field">
      {field.label}
      <input
        autocomplete="off"
        maxLength={field.most}
        value={typed.trim() === field.value ? typed : field.value}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          commit(field.set(currentTarget.value));
        }}
      />
    </label>
  );
}
