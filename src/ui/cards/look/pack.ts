import { type Card, rankOf, SUITS, suitOf } from '../../../kits/cards/card.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import type { PileName, SeenPile } from '../../../kits/cards/piles.ts';
import { addElement } from '../../element.ts';
import { hasLeft, type TableLayout } from '../layout/arrange.ts';
import { isInTableau } from '../layout/plan.ts';
import { type CardPlace, CardSprite } from './sprite.ts';
import { cardTimes, FLIGHT_MS, PEEL_MS, TURN_MS } from './timing.ts';

/** `move` plays out the scene's steps, `jump` slides every card at once, and `still` has no motion. */
export type Entrance = 'deal' | 'move' | 'jump' | 'still';

export const DEAL_MS = 800;
/** The wheel has more places than there are cards, so that the last does not hide the first. */
const WHEEL_SLACK = 1.05;
/** More than there are cards in any pile. */
const LAYERS_IN_TIER = 110;

/** A strip of this share of a card shows its large pip whole. */
const NEARLY_WHOLE = 0.78;

type Seat = { readonly pile: SeenPile; readonly depth: number; readonly card: Card | undefined };

/** All the cards on the screen. Motion comes from comparing where they lie with where a scene has them. */
export class Pack {
  readonly #host: HTMLElement;
  #piles = new Map<PileName, CardSprite[]>();

  constructor(host: HTMLElement) {
    this.#host = addElement(host, 'div', { class: 'pack', 'aria-hidden': 'true' });
  }

  /** A face-up card and all that lies on it. */
  from(card: Card): CardSprite[] {
    const pile =
      [...this.#piles.values()].find((sprites) => sprites.some((sprite) => sprite.card === card)) ?? [];
    return pile.slice(pile.findIndex((sprite) => sprite.card === card));
  }

  /** `shaded` are the cards to show as out of reach. */
  show(scene: Scene, layout: TableLayout, entrance: Entrance, shaded: ReadonlySet<Card>): void {
    const before = this.#piles;
    const seated = this.#seat(scene);
    const times = cardTimes(entrance === 'move' ? scene.steps : []);
    const dealing = entrance === 'deal' ? dealingOrder(seated) : [];

    for (const [sprite, { pile, depth, card }] of seated) {
      const { base, cards, index, sideways = false } = layout.piles.get(pile.name)!;
      const { x, y } = cards[depth]!;
      // A finished suit is peeled off from the ace, and so ends with its king on top.
      const peeled = hasLeft(scene, pile.name);
      const height = peeled ? cards.length - 1 - depth : depth;
      const scale = base.width / layout.card.width;
      const place = { x, y, scale, layer: base.tier * LAYERS_IN_TIER + height + 1 };
      const { classList, style } = sprite.element;
      style.setProperty('--index', `${index / scale}px`);
      classList.toggle('sideways', sideways && depth < cards.length - 1);
      const strip = (cards[depth + 1]?.y ?? y) - y;
      classList.toggle('fanned', strip > 0 && strip < base.height * NEARLY_WHOLE);
      classList.toggle('shaded', card !== undefined && shaded.has(card));
      // Shadows would add up under a squared pile.
      classList.toggle('flush', x === cards[depth - 1]?.x && y === cards[depth - 1]?.y);

      const dealt = dealing.indexOf(sprite);
      if (dealt >= 0) sprite.moveTo({ ...dealerOf(layout), layer: 3800 - dealt });
      const start = card && times.get(peeled ? pile.up[0]! : card);
      const wait = start === undefined ? 0 : start + (peeled ? height * PEEL_MS : 0);
      const delay = dealt >= 0 ? (dealt * DEAL_MS) / dealing.length : wait;
      const still = entrance === 'still' || (entrance === 'deal' && dealt < 0);
      const flies = !before.get(pile.name)?.includes(sprite) || classList.contains('carried');
      classList.remove('carried');
      sprite.moveTo(place, still ? undefined : { delay, duration: FLIGHT_MS }, flies);
      sprite.show(card, still ? undefined : { delay: dealt >= 0 ? delay + 100 : delay, duration: TURN_MS });
    }
  }

  /** After a win the cards leave the foundations, one after another, for a wheel that stays on the table. */
  wheel({ window, card }: TableLayout, arriving: boolean): void {
    const reach = Math.min(window.width, window.height) / 2 - 8;
    const scale = Math.min(1, (reach * 0.42) / card.height);
    const half = (card.width * scale) / 2;
    const sprites = [...this.#piles.values()]
      .flat()
      .toSorted((a, b) => placeInWheel(a.card) - placeInWheel(b.card));
    for (const [order, sprite] of sprites.entries()) {
      const turn = order / (sprites.length * WHEEL_SLACK);
      const [sin, cos] = [Math.sin(turn * 2 * Math.PI), Math.cos(turn * 2 * Math.PI)];
      const place: CardPlace = {
        x: window.width / 2 + reach * sin - half * cos,
        y: window.height / 2 - reach * cos - half * sin,
        layer: order + 1,
        degrees: turn * 360,
        scale,
      };
      sprite.element.classList.remove('flush', 'sideways', 'fanned', 'shaded');
      const delay = arriving ? (12 - (order % 13)) * 70 + (order / 13) * 16 : 0;
      sprite.moveTo(place, { delay, duration: 800 }, arriving);
    }
    this.#host.classList.add('wheel');
  }

  /** A card keeps its sprite while it is face up or stays where it was. The rest share what is left. */
  #seat(scene: Scene): Map<CardSprite, Seat> {
    this.#host.classList.remove('wheel');
    const seats = scene.piles.flatMap((pile) =>
      Array.from({ length: pile.down + pile.up.length }, (_, depth) => ({
        pile,
        depth,
        card: pile.up[depth - pile.down],
      })),
    );
    const free = new Set([...this.#piles.values()].flatMap((sprites) => sprites.toReversed()));
    const taken = new Map<Seat, CardSprite>();
    const wishes: ((seat: Seat) => CardSprite | undefined)[] = [
      ({ card }) => card && [...free].find((sprite) => sprite.card === card),
      ({ pile, depth }) => this.#piles.get(pile.name)?.[depth],
      // The top of the stock becomes the bottom of a draw, and the other way round.
      () => [...free][0] ?? new CardSprite(this.#host),
    ];
    for (const wish of wishes) {
      for (const seat of seats) {
        const sprite = taken.has(seat) ? undefined : wish(seat);
        if (sprite && (free.delete(sprite) || this.#piles.size === 0)) taken.set(seat, sprite);
      }
    }
    this.#piles = new Map(
      scene.piles.map((pile) => [
        pile.name,
        seats.filter((seat) => seat.pile === pile).map((seat) => taken.get(seat)!),
      ]),
    );
    return new Map(seats.map((seat) => [taken.get(seat)!, seat]));
  }
}

/** Suit by suit, and then any that are still face down. */
function placeInWheel(card: Card | undefined): number {
  return card ? (Number(card[2] ?? 1) * 4 + SUITS.indexOf(suitOf(card))) * 13 + rankOf(card) : 1000;
}

/** Row by row, as by hand. */
function dealingOrder(seated: ReadonlyMap<CardSprite, Seat>): CardSprite[] {
  return [...seated]
    .filter(([, { pile }]) => isInTableau(pile.name))
    .toSorted(([, a], [, b]) => a.depth - b.depth)
    .map(([sprite]) => sprite);
}

/** Cards are dealt from the stock, or else from the player's edge of the table. */
function dealerOf({ piles, window, card }: TableLayout): Omit<CardPlace, 'layer'> {
  const stock = piles.get('stock')?.base;
  if (stock) return { x: stock.x, y: stock.y, scale: stock.width / card.width };
  return { x: (window.width - card.width) / 2, y: window.height - card.height * 0.6 };
}
