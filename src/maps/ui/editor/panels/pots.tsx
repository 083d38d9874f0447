// What several tools' palettes are made of.
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { Choice } from '../../../../ui/widgets/fields.tsx';
import type { Sample } from '../../../drawing/samples.ts';
import { BRUSH_RADII, type Editor } from '../state/editor.ts';
import { Swatch } from './swatch.tsx';

type Props = { readonly editor: Editor };

type PotProps = Props & { sample: Sample; name: string; picked?: boolean; onPick: () => void };

export function Pot({ editor, sample, name, picked, onPick }: PotProps): VNode {
  const button = useRef<HTMLButtonElement>(null);
  // It may have been picked in a dialog, the legend or the map.
  useEffect(() => {
    if (picked) button.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [picked]);
  return (
    <button ref={button} class="button quiet map-entry" type="button" aria-pressed={picked} onClick={onPick}>
      <Swatch editor={editor} sample={sample} />
      <span>{name}</span>
    </button>
  );
}

export function Sizes({ editor }: Props): VNode {
  return (
    <Choice
      label={t('Hexes across')}
      choices={BRUSH_RADII.map((radius) => [String(radius), String(2 * radius + 1)] as const)}
      value={String(editor.radius.value)}
      onChange={(radius) => (editor.radius.value = Number(radius))}
    />
  );
}
