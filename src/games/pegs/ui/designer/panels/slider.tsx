import type { VNode } from 'preact';
import './slider.css';

export type Range = { readonly least: number; readonly most: number };

type SliderProps = {
  readonly label: string;
  readonly range: Range;
  readonly value: number;
  /** Returns how far it really went, which is where the thumb is then put. */
  readonly onSlide: (value: number) => number;
  readonly onDone: (value: number) => void;
};

export function Slider({ label, range, value, onSlide, onDone }: SliderProps): VNode {
  const done = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onDone(currentTarget.valueAsNumber);
  return (
    <label class="pegs-slider">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        min={range.least}
        max={range.most}
        value={value}
        onInput={({ currentTarget }) => (currentTarget.valueAsNumber = onSlide(currentTarget.valueAsNumber))}
        onChange={done}
        // A browser sends no change event if script has moved the thumb since.
        onPointerUp={done}
        onKeyUp={done}
      />
      <b aria-hidden="true">{Math.round(value)}</b>
    </label>
  );
}
