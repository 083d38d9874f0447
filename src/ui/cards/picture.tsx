import type { VNode } from 'preact';
import type { Scene } from '../../kits/cards/patience.ts';
import type { Extent } from '../viewport/camera.ts';
import { arrange } from './layout/arrange.ts';
import { type Appearance, USUAL_APPEARANCE } from './look/appearance.ts';
import { Places, styleOf } from './look/places.tsx';
import { StillCard } from './look/still-card.tsx';

type Props = {
  readonly scene: Scene;
  /** It is laid out as a table of this many pixels would be, and then scaled to its parent's width. */
  readonly size: Extent;
  /** Without one, screen readers pass over it. */
  readonly label?: string;
  readonly appearance?: Appearance;
};

/** A still picture of any table. */
export function TablePicture({ scene, size, label, appearance = USUAL_APPEARANCE }: Props): VNode {
  const { felt, back, print } = appearance;
  const layout = arrange(scene, size, { largePrint: print === 'large' });
  const scaled = (pixels: number): string => `${(100 * pixels) / size.width}cqw`;
  const cards = scene.piles.flatMap(({ name, down, up }) => {
    const { base, cards: corners, index, sideways } = layout.piles.get(name)!;
    return corners.flatMap(({ x, y }, depth) => {
      const next = corners[depth + 1];
      if (next?.x === x && next.y === y) return [];
      const style = {
        ...styleOf(layout, { ...base, x, y }),
        zIndex: base.tier + 1,
        '--card-width': scaled(base.width),
        '--index': scaled(index),
        '--head': scaled((layout.index * base.width) / layout.card.width),
      };
      return (
        <StillCard
          key={`${name} ${depth}`}
          card={up[depth - down]}
          style={style}
          lies={next && (sideways ? 'sideways' : next.y > y ? 'fanned' : undefined)}
        />
      );
    });
  });
  return (
    <div
      class={layout.compact ? 'card-picture compact' : 'card-picture'}
      style={{ aspectRatio: `${size.width} / ${size.height}`, '--card-width': scaled(layout.card.width) }}
      data-felt={felt}
      data-back={back}
      data-print={print}
      {...(label === undefined ? { 'aria-hidden': true } : { role: 'img', 'aria-label': label })}
    >
      <Places scene={scene} layout={layout} />
      {cards}
    </div>
  );
}
