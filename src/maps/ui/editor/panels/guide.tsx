import { ImagePlus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { BadInput, messageOf } from '../../../../core/bad-input.ts';
import { bytesOf } from '../../../../core/files/bytes.ts';
import { t } from '../../../../core/language.ts';
import { boxOf } from '../../../../kits/hex/index.ts';
import { FileButton, IconButton } from '../../../../ui/widgets/button.tsx';
import { Choice, TextField } from '../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../ui/words.ts';
import { LARGEST_IMAGE } from '../../../document/hex-map.ts';
import { type GuideImage, setGuide } from '../../../document/meta.ts';
import type { Editor } from '../state/editor.ts';
import { decodeImage } from '../view/guide-layer.ts';

export function GuidePanel({ editor }: { editor: Editor }): VNode {
  const guide = editor.guide.value;
  const { layout, bounds } = editor.meta.value;
  const box = boxOf(layout, bounds);

  async function open(file: File): Promise<void> {
    try {
      const bytes = await bytesOf(file, LARGEST_IMAGE);
      const picture = await decodeImage(bytes).catch(() => {
        throw new BadInput(t('it is not a PNG, JPEG or WebP picture'));
      });
      const width = Math.min(box.width, (box.height * picture.width) / picture.height);
      picture.close();
      const place = { x: box.x + box.width / 2, y: box.y + box.height / 2, width, degrees: 0 };
      const image = editor.map.addImage(bytes);
      // A closing page has no way to save so much, so the image is shown only once it is stored.
      await editor.stored();
      // A better scan takes the place of the one that has been lined up.
      editor.history.commit(setGuide({ image, place: guide?.place ?? place }));
    } catch (error) {
      editor.notifier.notify(
        sentence(t('Could not use {name}: {error}', { name: file.name, error: messageOf(error) })),
      );
    }
  }

  const chooser = (
    <FileButton icon={ImagePlus} onFile={(file) => void open(file)}>
      {guide ? t('Replace') : t('Choose a picture to trace')}
    </FileButton>
  );
  if (!guide) return chooser;

  const { place } = guide;
  const slider = (
    label: string,
    [min, max, step]: Range,
    value: number,
    change: (value: number) => Partial<GuideImage>,
  ): VNode => (
    <label class="map-slider">
      {label}
      <input
        type="range"
        {...{ min, max, step, value }}
        onInput={({ currentTarget }) => (editor.guideTrial.value = change(currentTarget.valueAsNumber))}
        onChange={({ currentTarget }) => {
          editor.history.commit(setGuide(change(currentTarget.valueAsNumber)), `guide ${label}`);
          editor.guideTrial.value = {};
        }}
        // A drag that ends where it began is no change.
        onBlur={() => (editor.guideTrial.value = {})}
      />
    </label>
  );
  /** A pixel of a slider is several hexes at the map's edge, which is too coarse to line up a scan. */
  const exactly = (label: string, part: 'width' | 'degrees'): VNode => (
    <TextField
      label={label}
      type="number"
      value={String(Number(place[part].toFixed(2)))}
      onChange={(text) => {
        const value = Number.parseFloat(text);
        if (part === 'width' ? value > 0 : Number.isFinite(value))
          editor.history.commit(setGuide({ place: { ...place, [part]: value } }));
        // The field shows the map's value again, even if that is as it was.
        editor.guideTrial.value = {};
      }}
    />
  );
  return (
    <>
      {slider(t('Size'), [-4, 3, 0.002], Math.log2(place.width / box.width), (doublings) => ({
        place: { ...place, width: box.width * 2 ** doublings },
      }))}
      {exactly(t('Hexes wide'), 'width')}
      {slider(t('Turn', undefined, 'rotate'), [-180, 180, 0.1], place.degrees, (degrees) => ({
        place: { ...place, degrees },
      }))}
      {exactly(t('Degrees'), 'degrees')}
      {slider(t('Opacity'), [0, 1, 0.05], guide.opacity, (opacity) => ({ opacity }))}
      <Choice
        label={t('It lies')}
        choices={[
          ['under', t('Under')],
          ['over', t('Over')],
        ]}
        value={guide.over ? 'over' : 'under'}
        onChange={(where) => editor.history.commit(setGuide({ over: where === 'over' }))}
      />
      {chooser}
      <IconButton
        icon={Trash2}
        label={t('Remove the guide')}
        onClick={() => editor.history.commit(setGuide(null))}
      />
    </>
  );
}

type Range = readonly [least: number, most: number, step: number];
