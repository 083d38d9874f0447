import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useId } from '../use-id.ts';
import { t } from '../../core/language.ts';
import type { Room } from '../contract.ts';
import { Switch } from '../widgets/fields.tsx';
import { type Appearance, appearanceOf, BACKS, FELTS } from './look/appearance.ts';
import { StillCard } from './look/still-card.tsx';
import './appearance-picker.css';

/** The choice of felt, back and print, with a sample of the result. */
export function AppearancePicker({ looks }: { looks: Room['looks'] }): VNode {
  const { felt, back, print } = appearanceOf(looks);
  const [, redraw] = useState(0);
  const choose = (name: keyof Appearance, choice: string): void => {
    looks.write(name, choice);
    redraw((count) => count + 1);
  };
  return (
    <>
      <div
        class={print === 'large' ? 'card-sample compact' : 'card-sample'}
        data-felt={felt}
        data-back={back}
        data-print={print}
        aria-hidden="true"
      >
        <StillCard />
        <StillCard card="QH" />
        <StillCard card="TS" />
      </div>
      <Swatches label={t('Felt')} names={FELTS} value={felt} onChange={(choice) => choose('felt', choice)}>
        {(choice) => <span class="card-swatch" data-felt={choice} />}
      </Swatches>
      <Swatches
        label={t('Back', undefined, 'of a card')}
        names={BACKS}
        value={back}
        onChange={(choice) => choose('back', choice)}
      >
        {(choice) => (
          <span class="card-swatch" data-back={choice}>
            <StillCard />
          </span>
        )}
      </Swatches>
      <Switch
        label={t('Large print')}
        hint={t('Big ranks and suits, and no pictures.')}
        on={print === 'large'}
        onChange={(on) => choose('print', on ? 'large' : 'usual')}
      />
    </>
  );
}

type SwatchesProps = {
  readonly label: string;
  readonly names: Readonly<Record<string, string>>;
  readonly value: string;
  readonly onChange: (choice: string) => void;
  readonly children: (choice: string) => ComponentChildren;
};

function Swatches({ label, names, value, onChange, children }: SwatchesProps): VNode {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div class="segments card-swatches">
        {Object.entries(names).map(([choice, name]) => (
          <label key={choice}>
            {children(choice)}
            {name}
            <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
