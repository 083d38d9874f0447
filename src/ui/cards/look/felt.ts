import { h, render } from 'preact';
import type { Card } from '../../../kits/cards/card.ts';
import { targetsOf } from '../../../kits/cards/choices.ts';
import type { Input } from '../../../kits/cards/moves.ts';
import type { Patience, Scene } from '../../../kits/cards/patience.ts';
import { kindOf, pileNamed, pileShowing } from '../../../kits/cards/piles.ts';
import { addElement } from '../../element.ts';
import { motionWanted } from '../../motion.ts';
import type { Point } from '../../viewport/camera.ts';
import { arrange, type Rect, boxOf, clearSide, type TableLayout } from './layout.ts';
import { type Entrance, Pack } from './pack.ts';
import { playingOutMs } from './timing.ts';
import { type SpotMark, type Spot, Spots, spotsOf } from './spots.tsx';

/** The cards on the table, and what the player is pointing at, holding or being shown. */
export class Felt {
  readonly element: HTMLElement;
  readonly patience: Patience;
  readonly #host: HTMLElement;
  readonly #pack: Pack;
  readonly #stockOnRight: boolean;
  #scene: Scene;
  #layout: TableLayout | undefined;
  #cursor: Spot;
  #held: Card | undefined;
  #hint: Input | undefined;
  #celebration: ReturnType<typeof setTimeout> | 'begun' | undefined;

  constructor(host: HTMLElement, patience: Patience, scene: Scene, ended: AbortSignal) {
    this.patience = patience;
    this.#scene = scene;
    this.#cursor = spotsOf(scene, scene.piles[0]!).at(-1)!;
    this.#stockOnRight = matchMedia('(pointer: coarse)').matches && !host.closest('[data-hand="left"]');
    this.#host = host;
    this.#pack = new Pack(host);
    this.element = addElement(host, 'div', {
      class: 'card-spots',
      // The arrow keys are the table's own.
      role: 'application',
      'aria-label': 'Card table. Arrow keys move, Enter plays a card, Space picks it up and puts it down',
    });

    const observer = new ResizeObserver(() => this.#measure());
    observer.observe(host);
    this.#measure();
    ended.addEventListener('abort', () => {
      observer.disconnect();
      clearTimeout(this.#celebration);
      render(null, this.element);
    });
  }

  get scene(): Scene {
    return this.#scene;
  }

  /** Nothing can be pointed at before the table has a size. */
  get layout(): TableLayout {
    return this.#layout!;
  }

  get cursor(): Spot {
    return this.#cursor;
  }

  get held(): Card | undefined {
    return this.#held;
  }

  show(scene: Scene, entrance: Entrance): void {
    this.#scene = scene;
    this.#held = this.#hint = undefined;
    const pile = pileNamed(scene.piles, this.#cursor.pile)!;
    this.#cursor = spotsOf(scene, pile).at(-1)!;
    clearTimeout(this.#celebration);
    this.#celebration = undefined;
    this.#lay(entrance);
    if (scene.status === 'won' && entrance === 'move' && motionWanted()) {
      this.#celebration = setTimeout(() => {
        this.#celebration = 'begun';
        this.#pack.wheel(this.layout, true);
      }, playingOutMs(scene.steps));
    }
  }

  pointAt(spot: Spot, focus = false): void {
    this.#cursor = spot;
    this.#mark(focus);
  }

  /** Lights up where a card could go. With none, it puts back whatever was held or carried. */
  hold(card: Card | undefined): void {
    this.#held = card;
    if (card) this.#mark();
    else this.#lay('jump');
  }

  /** Carries the held cards with the first one's corner at a point. */
  carry(corner: Point): void {
    const sprites = this.#held ? this.#pack.from(this.#held) : [];
    const [first] = sprites.map(({ place }) => place);
    sprites.forEach((sprite, order) => {
      sprite.element.classList.add('carried');
      sprite.carry({ x: corner.x, y: corner.y + sprite.place.y - first!.y }, order);
    });
  }

  /** The box round a face-up card and all that lies on it. */
  boxFrom(card: Card): Rect {
    const { name, down, up } = pileShowing(this.#scene.piles, card)!;
    return boxOf(this.layout, name, down + up.indexOf(card));
  }

  shake(card: Card): void {
    if (motionWanted()) for (const sprite of this.#pack.from(card)) sprite.shake();
  }

  showHint(input: Input): void {
    if (this.#held) this.hold(undefined);
    this.#hint = input;
    if (input.kind !== 'move') return this.pointAt({ pile: 'stock', card: undefined });
    this.pointAt({ pile: pileShowing(this.#scene.piles, input.card)!.name, card: input.card });
    const [from, to] = [this.boxFrom(input.card), boxOf(this.layout, input.to)];
    const { cards, index } = this.layout.piles.get(input.to)!;
    const overlap = kindOf(input.to) === 'column' && cards.length > 0 ? index : 0;
    if (!motionWanted()) return;
    for (const sprite of this.#pack.from(input.card))
      sprite.feint({ x: to.x - from.x, y: to.y + overlap - from.y });
  }

  #measure(): void {
    const host = this.#host;
    const window = { width: host.clientWidth, height: host.clientHeight };
    const old = this.#layout?.window;
    if (
      window.width < 50 ||
      window.height < 50 ||
      (window.width === old?.width && window.height === old.height)
    )
      return;
    const { card, compact } = (this.#layout = arrange(this.#scene, window, this.#stockOnRight));
    host.style.setProperty('--card-width', `${card.width}px`);
    host.style.setProperty('--card-height', `${card.height}px`);
    host.classList.toggle('compact', compact);
    if (this.#celebration === 'begun') this.#pack.wheel(this.#layout, false);
    else this.#lay(!old && this.#scene.inputs === 0 ? 'deal' : 'still');
  }

  #lay(entrance: Entrance): void {
    if (!this.#layout || this.#celebration === 'begun') return;
    this.#layout = arrange(this.#scene, this.#layout.window, this.#stockOnRight);
    this.#host.dataset.messages = clearSide(this.#layout);
    this.#pack.show(this.#scene, this.#layout, motionWanted() ? entrance : 'still');
    this.#mark();
  }

  #mark(focus = this.element.contains(document.activeElement)): void {
    const [scene, layout, cursor, held] = [this.#scene, this.#layout, this.#cursor, this.#held];
    if (!layout) return;
    const targets = held ? targetsOf(this.patience, scene, held) : [];
    const marks = [
      ...targets.map((name): SpotMark => ({ kind: 'target', box: boxOf(layout, name) })),
      ...(held ? [] : this.#hintMarks(layout)),
      ...(held ? [{ kind: 'held', box: this.boxFrom(held) } as const] : []),
      { kind: 'cursor', box: cursor.card ? this.boxFrom(cursor.card) : boxOf(layout, cursor.pile) } as const,
    ];
    render(h(Spots, { scene, layout, cursor, held, targets, marks }), this.element);
    if (focus) this.element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  #hintMarks(layout: TableLayout): SpotMark[] {
    const hint = this.#hint;
    if (hint?.kind !== 'move') return hint ? [{ kind: 'hint', box: boxOf(layout, 'stock') }] : [];
    return [
      { kind: 'hint', box: this.boxFrom(hint.card) },
      { kind: 'target', box: boxOf(layout, hint.to) },
    ];
  }
}
