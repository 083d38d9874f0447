import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { IconButton } from '../../../../../ui/widgets/button.tsx';
import {
  BLOCK_SIDES,
  BRICK_HEIGHTS,
  BRICK_WIDTHS,
  BUMPER_SIZES,
  colourOf,
  FIELD,
  type FieldObject,
  PEG_SIZES,
  PORTAL_SIZES,
} from '../../../rules/objects.ts';
import type { Editor } from '../editor.ts';
import { type Measure, measureOf } from '../draft/measures.ts';
import { type Range, Slider } from './slider.tsx';
import { Colours } from './swatch.tsx';
import './panel.css';

function measuresOf({ kind }: FieldObject): (readonly [Measure, string, Range])[] {
  const rotation = ['angle', t('Rotation'), { least: 0, most: 360 }] as const;
  if (kind === 'block')
    return [['width', t('Width'), BLOCK_SIDES], ['height', t('Height'), BLOCK_SIDES], rotation];
  if (kind === 'brick') {
    return [
      ['width', t('Width'), BRICK_WIDTHS],
      ['height', t('Height'), BRICK_HEIGHTS],
      ['bend', t('Bend'), { least: 0, most: 180 }],
      rotation,
    ];
  }
  if (kind === 'bumper' || kind === 'portal')
    return [['size', t('Size'), kind === 'bumper' ? BUMPER_SIZES : PORTAL_SIZES]];
  return [['size', t('Size'), PEG_SIZES], rotation];
}

/** The sliders of one object. It keeps to the other half of the field, so that it does not hide that object. */
export function Panel({ editor }: { editor: Editor }): VNode | null {
  const key = editor.inspected.value;
  const object = key === undefined ? undefined : editor.shown.value.objects.get(key);
  if (key === undefined || !object) return null;
  const colour = colourOf(object);
  return (
    <PanelFrame
      label={t('Rotate and resize')}
      place={object.y > FIELD.height / 2 ? 'high' : 'low'}
      onClose={() => editor.clear()}
    >
      {measuresOf(object).map(([measure, label, range]) => (
        <Slider
          key={measure}
          label={label}
          range={range}
          value={measureOf(object, measure)}
          onSlide={(value) => {
            editor.reshape(key, measure, value);
            return measureOf(editor.shown.peek().objects.get(key)!, measure);
          }}
          onDone={() => editor.finish()}
        />
      ))}
      {colour && (
        <Colours
          piece={{ form: object.kind === 'brick' ? 'brick' : 'peg', colour }}
          onPick={(picked) => editor.colour([key], picked)}
        />
      )}
    </PanelFrame>
  );
}

type FrameProps = {
  label: string;
  place: 'high' | 'low' | 'motion';
  onClose: () => void;
  children: ComponentChildren;
};

export function PanelFrame({ label, place, onClose, children }: FrameProps): VNode {
  return (
    <section class={`draft-panel reads ${place}`} aria-label={label}>
      <div>{children}</div>
      <IconButton icon={X} label={t('Close the panel')} onClick={onClose} />
    </section>
  );
}
