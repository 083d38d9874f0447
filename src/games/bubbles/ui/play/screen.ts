import { type Signal, signal } from '@preact/signals';
import type { Seat } from '../../../../core/contract.ts';
import { Particles } from '../../../../ui/canvas/particles.ts';
import { isDark } from '../../../../ui/canvas/pen.ts';
import { Stage } from '../../../../ui/canvas/stage.ts';
import { onEnd } from '../../../../ui/cleanup.ts';
import type { Port, Room } from '../../../../ui/contract.ts';
import type { Effect } from '../../../../ui/sound.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { CANNON_Y, cannonX } from '../../rules/flight.ts';
import { FIELD } from '../../rules/grid.ts';
import { boardsOf, type Burst, type Input, type PlayScene } from '../../rules/scene.ts';
import { paintScenery } from '../paint/scenery/index.ts';
import { duellistName } from '../words.ts';
import { BoardView, type Sights } from './board-view.ts';
import { celebrate } from './effects/finale.ts';
import { layOut } from './layout.ts';

/** In pixels: the least room beside the boards that a panel can use. */
const PANEL_ROOM = 150;
/** A rival's board is heard this much more softly. */
const RIVALS_VOLUME = 0.3;

/** Draws the play. */
export class Screen implements Sights {
  readonly stage: Stage;
  /** By side. */
  readonly views: readonly BoardView[];
  /** Where each seat's cannon points. Aiming stays in the view: only a shot is an input. */
  readonly aims: readonly Signal<number>[];
  /** The aim that the coach advised for each seat, until it fires. */
  readonly hints: readonly Signal<number | undefined>[];
  readonly guided = signal<readonly Seat[]>([]);
  /** The seats that are played on this device, but for a duel's computer. */
  readonly own: readonly Seat[];
  scene: PlayScene;
  readonly #host: HTMLElement;
  readonly #sky = new Particles(FIELD);

  readonly #port: Port<Input, PlayScene>;
  readonly #room: Room;

  constructor(
    host: HTMLElement,
    scene: PlayScene,
    port: Port<Input, PlayScene>,
    room: Room,
    ended: AbortSignal,
  ) {
    const boards = boardsOf(scene);
    this.stage = new Stage(
      host,
      { moment: (now) => this.#moment(now), paint: (now) => this.#paint(now) },
      ended,
    );
    this.aims = boards.flatMap(({ cannons }) => cannons.map(({ aim }) => signal(aim)));
    this.hints = this.aims.map(() => signal(undefined));
    this.own = 'boards' in scene && scene.computer && port.help ? port.seats.slice(0, 1) : port.seats;
    this.views = boards.map((board, side) => {
      const seats = board.cannons.map((_, cannon) => side + cannon);
      const share = this.#isOurs(seats) ? 1 : RIVALS_VOLUME;
      const play = (effect: Effect): void => room.sound({ ...effect, volume: share * (effect.volume ?? 1) });
      return new BoardView(this.stage, board, seats, this, play);
    });
    [this.scene, this.#host, this.#port, this.#room] = [scene, host, port, room];
    for (const source of [...this.aims, ...this.hints, this.guided])
      onEnd(ended, source.subscribe(this.stage.redraw));
  }

  get isOn(): boolean {
    return this.views[0]!.scene.status === 'playing';
  }

  /** The board that a seat plays on, and which of its cannons is the seat's. */
  postOf(seat: Seat): { readonly view: BoardView; readonly cannon: number } {
    return this.views.length > 1
      ? { view: this.views[seat]!, cannon: 0 }
      : { view: this.views[0]!, cannon: seat };
  }

  /** In the host's pixels. */
  cannonAt(seat: Seat): Point {
    const [{ view, cannon }, { x, y, scale }] = [this.postOf(seat), this.stage.framing];
    const across = view.place.x + view.place.scale * cannonX(view.seats.length, cannon);
    return { x: x + scale * across, y: y + scale * (view.place.y + view.place.scale * CANNON_Y) };
  }

  nameOf(side: Seat): string {
    return duellistName(this.scene, side, this.own, this.#port.playerAt?.(side));
  }

  /** Returns the bursts that are new, by side. */
  show(scene: PlayScene): Burst[][] {
    this.scene = scene;
    this.stage.redraw();
    return boardsOf(scene).map((board, side) => {
      const view = this.views[side]!;
      const isNewWin = board.status === 'won' && view.scene.status === 'playing';
      const bursts = view.show(board);
      // Someone may take an empty seat of a match.
      if (view.duellist && this.#port.playerAt) view.duellist.name = this.nameOf(side);
      if (!bursts) this.#sky.clear();
      else if (isNewWin) {
        const sky = this.#isOurs(view.seats)
          ? { particles: this.#sky, seen: this.stage.seen, backdrop: this.stage.backdrop.canvas }
          : undefined;
        for (const effect of celebrate(view, sky)) this.#room.sound(effect);
      }
      return bursts ?? [];
    });
  }

  /** After a change of size or theme. */
  refit(): void {
    const [host, { stage, views }] = [this.#host, this];
    const size = { width: host.clientWidth, height: host.clientHeight };
    const leads = this.own.length === 1 ? this.own[0] : undefined;
    const { margin, places } = layOut(views[0]!.scene.design, size, leads);
    stage.fit(FIELD, margin);
    paintScenery(views[0]!.scenery, { pen: stage.backdrop, seen: stage.seen, night: isDark(host) });
    views.forEach((view, side) => {
      view.standAt(places[side]!);
      const other = places[1 - side];
      if (!other) return;
      const rival = view.toBoard({
        x: other.x + (other.scale * FIELD.width) / 2,
        y: other.y + other.scale * CANNON_Y,
      });
      view.duellist = { name: this.nameOf(side), rival };
    });

    const { x, scale } = stage.framing;
    const beside = x - margin.side * scale;
    const middle = x + scale * (FIELD.width / 2 + (leads === undefined ? 0 : (places[leads]?.x ?? 0)));
    host.style.setProperty('--beside', `${beside}px`);
    host.style.setProperty('--middle', `${middle}px`);
    host.toggleAttribute('data-panels', beside >= PANEL_ROOM);
    this.#paint(performance.now());
  }

  /** A spectator is on every side. */
  #isOurs(seats: readonly Seat[]): boolean {
    return this.own.length === 0 || seats.some((seat) => this.own.includes(seat));
  }

  get #share(): number {
    return this.isOn ? Math.min(1, this.#port.clock?.between() ?? 0) : 0;
  }

  #moment(now: number): string | undefined {
    if (this.#sky.busy || this.views.some(({ animator }) => animator.busy(now))) return `at ${now}`;
    return this.isOn ? `tick ${this.views[0]!.scene.ticks + this.#share}` : undefined;
  }

  #paint(now: number): void {
    const [moment, withGuide] = [{ now, share: this.#share }, this.#room.option('aimGuide')];
    for (const view of this.views) view.paint(moment, withGuide);
    this.#sky.paint(this.stage, now);
    for (const view of this.views) view.paintAbove(moment);
    this.stage.show();
  }
}
