import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import type { Card } from '../../../kits/cards/card.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { isEmpty, kindOf, type PileName, type SeenPile } from '../../../kits/cards/piles.ts';
import { refuseDraw } from '../../../kits/cards/refuse.ts';
import { around, boxOf, hasLeft, isDealtOut, type TableLayout } from '../layout/arrange.ts';
import type { Rect } from '../layout/berths.ts';
import { isUnderOthers } from '../layout/plan.ts';
import { Counts, Places, styleOf } from './places.tsx';
import { cardName, pileTitle } from '../words/names.ts';

/** Something to point at: a face-up card, or a pile that shows none. */
export type Spot = { readonly pile: PileName; readonly card: Card | undefined };

/** An outline that says something of the cards inside it. */
export type SpotMark = { readonly kind: 'cursor' | 'held' | 'target' | 'hint'; readonly box: Rect };

/**
 * The spots of a pile, from the bottom up: all of a column's face-up cards, the waste's fan, or the top card. A stock
 * always has one to draw with. What can never be played to again has none.
 */
export function spotsOf(scene: Scene, pile: SeenPile): Spot[] {
  const { name, up } = pile;
  if (hasLeft(scene, name) || (kindOf(name) === 'place' && isEmpty(pile))) return [];
  if (name === 'stock' && isDealtOut(scene)) return [];
  const shown = kindOf(name) === 'column' ? up : up.slice(name === 'waste' ? -scene.terms.draw : -1);
  return (shown.length === 0 || name === 'stock' ? [undefined, ...shown] : shown).map((card) => ({
    pile: name,
    card,
  }));
}

/** The box round a spot's card and all that lies on it. */
export function boxOfSpot({ piles }: Scene, layout: TableLayout, { pile, card }: Spot): Rect {
  const { down, up } = piles.find(({ name }) => name === pile)!;
  if (card) return boxOf(layout, pile, down + up.indexOf(card));
  const { base, cards } = layout.piles.get(pile)!;
  return around(base, base, cards[down - 1] ?? base);
}

export function spotAt(scene: Scene, target: EventTarget | null): Spot | undefined {
  const data = target instanceof HTMLElement ? target.dataset : {};
  const pile = scene.piles.find(({ name }) => name === data.pile);
  return pile && spotsOf(scene, pile).find(({ card }) => card === data.card);
}

type Props = {
  readonly scene: Scene;
  readonly layout: TableLayout;
  readonly cursor: Spot;
  readonly held: Card | undefined;
  readonly targets: readonly PileName[];
  readonly marks: readonly SpotMark[];
};

/** The piles as elements that lie exactly where the cards come to rest, so input never waits for an animation. */
export function Spots(props: Props): VNode {
  const { scene, layout, marks } = props;
  return (
    <>
      {scene.piles.map((pile) => (
        <Pile key={pile.name} pile={pile} {...props} />
      ))}
      <Places scene={scene} layout={layout} />
      <Counts scene={scene} layout={layout} />
      {marks.map(({ kind, box }) => (
        <div key={`${kind} ${box.x} ${box.y}`} class={`card-mark ${kind}`} style={styleOf(layout, box)} />
      ))}
    </>
  );
}

function Pile({ pile, scene, layout, cursor, held, targets }: Props & { pile: SeenPile }): VNode | null {
  const { name, down } = pile;
  const title = pileTitle(scene, name);
  const hides = (kindOf(name) === 'column' || name === 'reserve') && down > 0;
  const spots = spotsOf(scene, pile);
  if (spots.length === 0) return null;
  return (
    <div role="group" aria-label={hides ? t('{pile}, {down} face down', { pile: title, down }) : title}>
      {spots.map(({ card }, index) => (
        // Keyed from the top, so that the focus has an element to stay on when the pile changes.
        <button
          key={name === 'stock' ? index : spots.length - index}
          type="button"
          class="card-spot"
          style={styleOf(layout, reachOf(scene, layout, pile, card))}
          tabIndex={cursor.pile === name && cursor.card === card ? 0 : -1}
          data-pile={name}
          data-card={card}
          aria-label={
            targets.includes(name) && index === spots.length - 1
              ? t('{spot}, fits here', { spot: labelOf(scene, pile, card) })
              : labelOf(scene, pile, card)
          }
          aria-pressed={card && card === held ? true : undefined}
        />
      ))}
    </div>
  );
}

function labelOf(scene: Scene, { name, down, up }: SeenPile, card: Card | undefined): string {
  if (card)
    return isUnderOthers(scene, name) ? t('{card}, covered', { card: cardName(card) }) : cardName(card);
  if (name !== 'stock')
    return down > 0 ? t('face-down card') : t('empty {pile}', { pile: pileTitle(scene, name) });
  const count = down + up.length;
  if (count === 0) return refuseDraw(scene) ? t('empty stock') : t('turn the waste over');
  return scene.terms.ruleFile?.stock?.to === 'columns'
    ? t('deal, {count, plural, one {# card} other {# cards}} left', { count })
    : t('draw, {count, plural, one {# card} other {# cards}} left', { count });
}

/** In pixels: how far below a column a finger may fall short. */
const LEEWAY = 12;

/** The part of a card that shows, and its share of the space beside it. */
function reachOf(
  scene: Scene,
  layout: TableLayout,
  { name, down, up }: SeenPile,
  card: Card | undefined,
): Rect {
  const { base, cards, foot, index } = layout.piles.get(name)!;
  const depth = card ? down + up.indexOf(card) : -1;
  const box = card ? { ...base, ...cards[depth] } : boxOfSpot(scene, layout, { pile: name, card });
  const { x, y } = box;
  const next = card && cards[depth + 1];
  const whole =
    kindOf(name) === 'column' ? Math.max(index, Math.min(box.height + LEEWAY, foot - y)) : box.height;
  return {
    x: x - layout.gap / 2,
    y,
    width: next && next.x > x ? next.x - x : box.width + layout.gap,
    height: next && next.y > y ? next.y - y : whole,
  };
}
