import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../../../ui/widgets/button.tsx';
import { BLOCK_SIDES, FIELD, isPeg, PEG_SIZES } from '../../rules/objects.ts';
import { type Measure, measureOf } from './edits.ts';
import type { Editor } from './editor.ts';

type Range = { readonly least: number; readonly most: number };

const ROTATION = ['angle', 'Rotation', { least: 0, most: 360 }] as const;
const MEASURES: Record<'peg' | 'block', readonly (readonly [Measure, string, Range])[]> = {
  peg: [['size', 'Size', PEG_SIZES], ROTATION],
  block: [['width', 'Width', BLOCK_SIDES], ['height', 'Height', BLOCK_SIDES], ROTATION],
};

/** The sliders of one object. It keeps to the other half of the field, so that it does not hide that object. */
export function Panel({ editor }: { editor: Editor }): VNode | null {
  const key = editor.inspected.value;
  const object = key === undefined ? undefined : editor.shown.value.get(key);
  if (key === undefined || !object) return null;
  return (
    <section
      class={object.y > FIELD.height / 2 ? 'pegs-panel high' : 'pegs-panel'}
      aria-label="Rotate and resize"
    >
      <div>
        {MEASURES[isPeg(object) ? 'peg' : 'block'].map(([measure, label, range]) => (
          <Slider
            key={measure}
            label={label}
            range={range}
            value={measureOf(object, measure)}
            onSlide={(value) => {
              editor.reshape(key, measure, value);
              return measureOf(editor.shown.peek().get(key)!, measure);
            }}
            onDone={() => editor.finish()}
          />
        ))}
      </div>
      <IconButton icon={X} label="Close the panel" onClick={() => editor.clear()} />
    </section>
  );
}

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
