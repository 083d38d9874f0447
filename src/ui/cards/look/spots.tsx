import { RotateCcw, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { counted } from '../../../core/words.ts';
import { type Card, SUITS } from '../../../kits/cards/card.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { kindOf, type PileName, type SeenPile } from '../../../kits/cards/piles.ts';
import { refuseDraw } from '../../../kits/cards/refuse.ts';
import type { Rect, TableLayout } from './layout.ts';
import { Pip } from './face.tsx';
import { cardName, pileTitle } from './words.ts';

/** Something to point at: a face-up card, or a pile that shows none. */
export type Spot = { readonly pile: PileName; readonly card: Card | undefined };

/** An outline that says something of the cards inside it. */
export type SpotMark = { readonly kind: 'cursor' | 'held' | 'target' | 'hint'; readonly box: Rect };

/** The spots of a pile, from the bottom up: all of a column's face-up cards, the waste's fan, or the top card. */
export function spotsOf({ terms }: Scene, { name, up }: SeenPile): Spot[] {
  const shown = kindOf(name) === 'column' ? up : up.slice(name === 'waste' ? -terms.draw : -1);
  return shown.length === 0 ? [{ pile: name, card: undefined }] : shown.map((card) => ({ pile: name, card }));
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
      {scene.piles.map(({ name }) => (
        <div
          key={`${name} place`}
          class="card-place"
          style={styleOf({ ...layout.piles.get(name)!.base, ...layout.card })}
          aria-hidden="true"
        >
          <Emblem name={name} scene={scene} />
        </div>
      ))}
      {marks.map(({ kind, box }) => (
        <div key={`${kind} ${box.x} ${box.y}`} class={`card-mark ${kind}`} style={styleOf(box)} />
      ))}
    </>
  );
}

function Pile({ pile, scene, layout, cursor, held, targets }: Props & { pile: SeenPile }): VNode {
  const { name, down } = pile;
  const hidden = kindOf(name) === 'column' && down > 0 ? `, ${down} face down` : '';
  const spots = spotsOf(scene, pile);
  return (
    <div role="group" aria-label={pileTitle(name) + hidden}>
      {spots.map(({ card }, index) => (
        // Keyed from the top, so that the focus has an element to stay on when the pile changes.
        <button
          key={spots.length - index}
          type="button"
          class="card-spot"
          style={styleOf(reachOf(layout, pile, card))}
          tabIndex={cursor.pile === name && cursor.card === card ? 0 : -1}
          data-pile={name}
          data-card={card}
          aria-label={
            labelOf(scene, pile, card) +
            (targets.includes(name) && index === spots.length - 1 ? ', fits here' : '')
          }
          aria-pressed={card && card === held ? true : undefined}
        />
      ))}
    </div>
  );
}

function labelOf(scene: Scene, { name, down }: SeenPile, card: Card | undefined): string {
  if (card) return cardName(card);
  if (name !== 'stock') return `empty ${pileTitle(name)}`;
  return down > 0
    ? `draw, ${counted(down, 'card')} left`
    : refuseDraw(scene)
      ? 'empty stock'
      : 'turn the waste over';
}

/** The part of a card that shows, and its share of the space beside it. */
function reachOf(
  { piles, card: size, gap }: TableLayout,
  { name, down, up }: SeenPile,
  card: Card | undefined,
): Rect {
  const { base, cards } = piles.get(name)!;
  const depth = card ? down + up.indexOf(card) : -1;
  const { x, y } = cards[depth] ?? base;
  const next = card && cards[depth + 1];
  return {
    x: x - gap / 2,
    y,
    width: next && next.x > x ? next.x - x : size.width + gap,
    height: next && next.y > y ? next.y - y : size.height,
  };
}

function Emblem({ name, scene }: { name: PileName; scene: Scene }): VNode | null {
  const suit = SUITS.find((letter) => name === `foundation-${letter}`);
  if (suit) return <Pip class="" suit={suit} />;
  if (name !== 'stock') return null;
  return refuseDraw(scene) ? <X /> : <RotateCcw />;
}

function styleOf({ x, y, width, height }: Rect): Record<string, string> {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}
