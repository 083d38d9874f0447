import { h, render } from 'preact';
import { t } from '../../../core/language.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { refuseLifting, targetsOf } from '../../../kits/cards/choices.ts';
import type { Input } from '../../../kits/cards/moves.ts';
import type { Patience, Scene } from '../../../kits/cards/patience.ts';
import { kindOf, pileNamed, pileShowing } from '../../../kits/cards/piles.ts';
import { addElement } from '../../element.ts';
import { motionWanted } from '../../motion.ts';
import type { Extent, Point } from '../../viewport/camera.ts';
import { arrange, boxOf, type TableLayout } from '../layout/arrange.ts';
import { clearSpace } from '../layout/clear-space.ts';
import type { Rect } from '../layout/berths.ts';
import { isInTableau, isUnderOthers } from '../layout/plan.ts';
import type { Appearance } from './appearance.ts';
import { type Entrance, Pack } from './pack.ts';
import { boxOfSpot, type Spot, type SpotMark, Spots, spotsOf } from './spots.tsx';
import { beforeSuitsLeave, playingOutMs, stepTimes } from './timing.ts';

/** The cards on the table, and what the player is pointing at, holding or being shown. */
export class Felt {
  readonly element: HTMLElement;
  readonly patience: Patience;
  readonly #host: HTMLElement;
  readonly #pack: Pack;
  readonly #stockOnRight: boolean;
  readonly #points: HTMLElement;
  #scene: Scene;
  #largePrint = false;
  #layout: TableLayout | undefined;
  #cursor: Spot;
  #held: Card | undefined;
  #hint: Input | undefined;
  #celebration: ReturnType<typeof setTimeout> | 'begun' | undefined;
  #suitsLeaving: ReturnType<typeof setTimeout> | undefined;

  constructor(
    host: HTMLElement,
    patience: Patience,
    scene: Scene,
    appearance: Appearance,
    ended: AbortSignal,
  ) {
    this.patience = patience;
    this.#scene = scene;
    this.#cursor = scene.piles.flatMap((pile) =>
      spotsOf(scene, pile).slice(pile.name === 'stock' ? 0 : -1),
    )[0] ?? { pile: scene.piles[0]!.name, card: undefined };
    this.#stockOnRight = matchMedia('(pointer: coarse)').matches && !host.closest('[data-hand="left"]');
    this.#host = host;
    this.#pack = new Pack(host);
    this.element = addElement(host, 'div', {
      class: 'card-spots',
      // The arrow keys are the table's own.
      role: 'application',
      'aria-label': t('Card table. Arrow keys move, Enter plays a card, Space picks it up and puts it down'),
    });

    this.#points = addElement(host, 'div', { class: 'card-points', 'aria-hidden': 'true' });
    this.dress(appearance);

    const observer = new ResizeObserver(() => this.#measure());
    observer.observe(host);
    this.#measure();
    ended.addEventListener('abort', () => {
      observer.disconnect();
      clearTimeout(this.#celebration);
      clearTimeout(this.#suitsLeaving);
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

  dress({ felt, back, print }: Appearance): void {
    Object.assign(this.#host.dataset, { felt, back, print });
    if (this.#largePrint === (print === 'large')) return;
    this.#largePrint = print === 'large';
    if (this.#layout) this.#fit(this.#layout.window, 'still');
  }

  show(scene: Scene, entrance: Entrance): void {
    this.#scene = scene;
    this.#held = this.#hint = undefined;
    this.#cursor = this.#cursorIn(scene);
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
    // Cards that are about to be carried must not be laid again under the player's hand.
    if (card && this.#suitsLeaving === undefined) this.#mark();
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
    return this.boxAt({ pile: pileShowing(this.#scene.piles, card)!.name, card });
  }

  boxAt(spot: Spot): Rect {
    return boxOfSpot(this.#scene, this.layout, spot);
  }

  /** Floats what the last input scored over the place where it was earned. */
  showPoints(points: number): void {
    const step = this.#scene.steps.findLast((one) => one.kind === 'move');
    if (!step || !this.#layout || !motionWanted()) return;
    const { x, y, width } = boxOf(
      this.#layout,
      isInTableau(step.from) && !isInTableau(step.to) ? step.from : step.to,
    );
    this.#points.textContent = `+${points}`;
    const left = Math.min(Math.max(x + width / 2, 30), this.#layout.window.width - 30);
    Object.assign(this.#points.style, { left: `${left}px`, top: `${Math.max(y, 24)}px` });
    this.#points.animate({ opacity: [0, 1, 1, 0], translate: ['-50% 50%', '-50% -80%'] }, 900);
  }

  shake(card: Card): void {
    if (motionWanted()) for (const sprite of this.#pack.from(card)) sprite.shake();
  }

  showHint(input: Input): void {
    if (this.#held) this.hold(undefined);
    this.#hint = input;
    this.#placeRemarks(this.layout);
    if (input.kind === 'finish') return;
    if (input.kind !== 'move') return this.pointAt({ pile: 'stock', card: undefined });
    this.pointAt({ pile: pileShowing(this.#scene.piles, input.card)!.name, card: input.card });
    const [from, to] = [this.boxFrom(input.card), boxOf(this.layout, input.to)];
    const { cards, index } = this.layout.piles.get(input.to)!;
    const overlap = kindOf(input.to) !== 'foundation' && cards.length > 0 ? index : 0;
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
    this.#fit(window, !old && this.#scene.inputs === 0 ? 'deal' : 'still');
  }

  #fit(window: Extent, entrance: Entrance): void {
    const { card, compact, index, tray } = (this.#layout = this.#arrange(this.#scene, window));
    const sizes = {
      'card-width': card.width,
      'card-height': card.height,
      head: index,
      tray: window.height - tray,
    };
    for (const [name, pixels] of Object.entries(sizes))
      this.#host.style.setProperty(`--${name}`, `${pixels}px`);
    this.#host.classList.toggle('compact', compact);
    if (this.#celebration === 'begun') this.#pack.wheel(this.#layout, false);
    else this.#lay(entrance);
  }

  #arrange(scene: Scene, window: Extent): TableLayout {
    return arrange(scene, window, { stockOnRight: this.#stockOnRight, largePrint: this.#largePrint });
  }

  #lay(entrance: Entrance): void {
    if (!this.#layout || this.#celebration === 'begun') return;
    const scene = this.#scene;
    const layout = (this.#layout = this.#arrange(scene, this.#layout.window));
    this.#placeRemarks(layout);
    clearTimeout(this.#suitsLeaving);
    this.#suitsLeaving = undefined;
    const first = entrance === 'move' && motionWanted() ? beforeSuitsLeave(scene) : undefined;
    if (first) {
      this.#pack.show(first, this.#arrange(first, layout.window), entrance, this.#shaded(first));
      const rest = { ...scene, steps: scene.steps.slice(first.steps.length) };
      this.#suitsLeaving = setTimeout(() => {
        this.#suitsLeaving = undefined;
        this.#pack.show(rest, layout, entrance, this.#shaded(scene));
      }, stepTimes(scene.steps)[first.steps.length]);
    } else {
      this.#pack.show(scene, layout, motionWanted() ? entrance : 'still', this.#shaded(scene));
    }
    this.#mark();
  }

  #placeRemarks(layout: TableLayout): void {
    const space = clearSpace(
      this.#scene,
      layout,
      this.#hintMarks(layout).map(({ box }) => box),
    );
    this.#host.style.setProperty('--remark-inset', insetOf(space, layout.window));
  }

  /** Where it is hard to see which cards can move, those that cannot are shaded. So are pairs that have gone. */
  #shaded(scene: Scene): Set<Card> {
    const { tableau, foundations } = scene.terms.ruleFile ?? {};
    const isHard = tableau?.kind === 'shape' || tableau?.build?.groups === 'suit-run';
    const piles = scene.piles.filter(({ name }) =>
      isInTableau(name) ? isHard : name === 'foundation' && foundations?.kind === 'pairs',
    );
    return new Set(piles.flatMap(({ up }) => up.filter((card) => refuseLifting(this.patience, scene, card))));
  }

  /** It stays on its pile, or goes from a place that has emptied to the nearest free card. */
  #cursorIn(scene: Scene): Spot {
    const { pile, card } = this.#cursor;
    const spots = spotsOf(scene, pileNamed(scene.piles, pile)!);
    const kept = spots.at(pile === 'stock' && !card ? 0 : -1);
    if (kept) return kept;
    const at = (name: Spot['pile']): Point => this.#layout?.piles.get(name)!.base ?? { x: 0, y: 0 };
    const distance = (spot: Spot): number =>
      Math.hypot(at(spot.pile).x - at(pile).x, at(spot.pile).y - at(pile).y) +
      (isInTableau(spot.pile) ? 0 : 1e4);
    const free = scene.piles.flatMap((one) => (isUnderOthers(scene, one.name) ? [] : spotsOf(scene, one)));
    return free.toSorted((a, b) => distance(a) - distance(b))[0] ?? this.#cursor;
  }

  #mark(focus = this.element.contains(document.activeElement)): void {
    const [scene, layout, cursor, held] = [this.#scene, this.#layout, this.#cursor, this.#held];
    if (!layout) return;
    const targets = held ? targetsOf(this.patience, scene, held) : [];
    const marks = [
      ...targets.map((name): SpotMark => ({ kind: 'target', box: boxOf(layout, name) })),
      ...(held ? [] : this.#hintMarks(layout)),
      ...(held ? [{ kind: 'held', box: this.boxFrom(held) } as const] : []),
      { kind: 'cursor', box: this.boxAt(cursor) } as const,
    ];
    render(h(Spots, { scene, layout, cursor, held, targets, marks }), this.element);
    if (focus) this.element.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  #hintMarks(layout: TableLayout): SpotMark[] {
    const hint = this.#hint;
    if (hint?.kind !== 'move')
      return hint?.kind === 'draw'
        ? [{ kind: 'hint', box: this.boxAt({ pile: 'stock', card: undefined }) }]
        : [];
    return [
      { kind: 'hint', box: this.boxFrom(hint.card) },
      { kind: 'target', box: boxOf(layout, hint.to) },
    ];
  }
}

/** A remark grows from the table's nearer edge, since it may need more lines than the box has. */
function insetOf({ x, y, width, height }: Rect, window: Extent): string {
  const [top, bottom] =
    y < window.height / 3 ? [`${y}px`, 'auto'] : ['auto', `${window.height - y - height}px`];
  return `${top} ${window.width - x - width}px ${bottom} ${x}px`;
}
