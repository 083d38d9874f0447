import { h, render } from 'preact';
import type { Card } from '../../../kits/cards/card.ts';
import { addElement } from '../../element.ts';
import type { Point } from '../../viewport/camera.ts';
import { Face } from './face.tsx';

/** The card turns and grows about this corner, its top left. */
export type CardPlace = Point & {
  /** Higher lies on top. */
  readonly layer: number;
  readonly degrees?: number;
  readonly scale?: number;
};

/** When a card sets off, and how long it takes. */
export type Timing = { readonly delay: number; readonly duration: number };

/** Above every card at rest, and above the marks on them. */
const IN_THE_AIR = 5000;
const EASING = 'cubic-bezier(0.3, 0, 0.15, 1)';

/** One card on the screen. Face down, it is no card in particular. */
export class CardSprite {
  readonly element: HTMLElement;
  readonly #body: HTMLElement;
  readonly #front: HTMLElement;
  readonly #back: HTMLElement;
  #card: Card | undefined;
  // Asking the element for its animations would make the browser work out every style first.
  #turning: Animation[] = [];
  #moving: Animation[] = [];
  #place: CardPlace = { x: 0, y: 0, layer: 0 };

  constructor(host: HTMLElement) {
    this.element = addElement(host, 'div', { class: 'playing-card' });
    this.#body = addElement(this.element, 'div', { class: 'card-body' });
    this.#front = addElement(this.#body, 'div', {});
    this.#back = addElement(this.#body, 'div', { class: 'card-back' });
  }

  get card(): Card | undefined {
    return this.#card;
  }

  get place(): CardPlace {
    return this.#place;
  }

  /** Turns the card up or down, at once if there is no timing. */
  show(card: Card | undefined, timing?: Timing): void {
    if (card === this.#card) return;
    this.#card = card;
    if (card) render(h(Face, { card }), this.#front);
    this.#back.style.opacity = card ? '0' : '1';
    for (const animation of this.#turning.splice(0)) animation.cancel();
    const wipe = (): void => (this.#card ? undefined : render(null, this.#front));
    if (!timing) return wipe();

    const options = { ...timing, fill: 'backwards' } as const;
    const turn = this.#body.animate({ scale: ['1', '0 1.06', '1'] }, { ...options, easing: 'ease-in-out' });
    turn.onfinish = wipe;
    this.#turning = [
      turn,
      this.#back.animate({ opacity: card ? [1, 0] : [0, 1] }, { ...options, easing: 'steps(2, jump-none)' }),
    ];
  }

  /** A card that is already on its way there is left to it, so a quick player never makes cards jump. */
  moveTo(place: CardPlace, timing?: Timing, flies = false): void {
    const { style } = this.element;
    const target = transformOf(place);
    const old = this.#place;
    this.#place = place;
    style.zIndex = String(place.layer);
    if (timing && target === transformOf(old)) return;

    const moving = this.#moving.splice(0).filter(({ playState }) => playState === 'running');
    const from = timing && moving.length > 0 ? getComputedStyle(this.element).transform : transformOf(old);
    for (const animation of moving) animation.cancel();
    style.transform = target;
    if (!timing) return;

    const options = { ...timing, fill: 'backwards' } as const;
    this.#animate({ transform: [from, target] }, { ...options, easing: EASING });
    // Apart from the movement, which can then run off the main thread.
    const aloft = IN_THE_AIR + place.layer;
    if (flies) this.#animate({ zIndex: [old.layer, aloft, aloft], offset: [0, 0.001, 1] }, options);
  }

  /** Follows the pointer, at the size that it has in the tableau. */
  carry({ x, y }: Point, layer: number): void {
    this.moveTo({ x, y, layer: 2 * IN_THE_AIR + layer });
  }

  /** Goes most of the way to a place and comes back, to show a move without making it. */
  feint(by: Point): void {
    const { x, y, layer } = this.#place;
    const [here, there] = [
      transformOf(this.#place),
      transformOf({ ...this.#place, x: x + by.x, y: y + by.y }),
    ];
    const zIndex = IN_THE_AIR + layer;
    this.#animate(
      {
        transform: [here, there, there, here],
        zIndex: [zIndex, zIndex, zIndex, zIndex],
        offset: [0, 0.4, 0.65, 1],
        easing: EASING,
      },
      1100,
    );
  }

  shake(): void {
    this.#body.animate({ translate: ['0', '-5%', '5%', '-3%', '2%', '0'] }, 280);
  }

  #animate(frames: PropertyIndexedKeyframes, options: KeyframeAnimationOptions | number): void {
    this.#moving.push(this.element.animate(frames, options));
  }
}

function transformOf({ x, y, degrees = 0, scale = 1 }: CardPlace): string {
  return `translate(${x}px, ${y}px) rotate(${degrees}deg) scale(${scale})`;
}
