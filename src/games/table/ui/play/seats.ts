import { batch, computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Seat } from '../../../../core/contract.ts';
import type { Cleanup, Port, Room } from '../../../../ui/contract.ts';
import type { Input } from '../../rules/input.ts';
import type { Scene } from '../../rules/scene.ts';
import { refereeOf } from '../../rules/table.ts';
import { shownScene } from '../shown.ts';

/** Who had the device, and how many moves each seat had seen when it was passed on. */
const notesShape = z.object({ seat: z.int(), seen: z.record(z.string(), z.int()) });

/** Which of this device's seats is being played, and whose scene is on the screen. */
export class Seats {
  readonly port: Port<Input, Scene>;
  readonly scene;
  /** The seat to which the device is being passed. Meanwhile the scene is a spectator's. */
  readonly curtain = signal<Seat | undefined>(undefined);
  /** How many moves had been made when the player on the screen was last here. */
  readonly lastHere = signal<number | undefined>(undefined);
  /** Undefined for an onlooker, and once the game has ended. */
  readonly acting = computed(() => {
    const { seat, ending } = this.scene.value;
    return seat !== null && !ending && this.port.seats.includes(seat) ? seat : undefined;
  });
  readonly #room: Pick<Room, 'option'>;
  readonly #seen: Record<string, number>;
  #listener: ((scene: Scene) => void) | undefined;
  #unwatch: Cleanup | undefined;

  constructor(port: Port<Input, Scene>, room: Pick<Room, 'option'>, first: Scene, ended: AbortSignal) {
    [this.port, this.#room] = [port, room];
    this.scene = signal(shownScene(first));
    const notes = notesShape.safeParse(port.notes?.read()).data;
    this.#seen = notes?.seen ?? {};
    const seat = [notes?.seat, first.turn.side, port.seats[0]].find((each) =>
      port.seats.includes(each ?? -1),
    );
    if (seat !== undefined && first.moves > 0 && this.#needsCurtain()) this.#drawCurtain(seat);
    else this.#watch(seat ?? null);
    this.lastHere.value = port.history?.lastHere;
    // Moves are missed by a page that is left open behind another, too.
    const onReturn = (): void => void (this.lastHere.value = port.history?.lastHere);
    if (port.chat) addEventListener('visibilitychange', onReturn, { signal: ended });
    ended.addEventListener('abort', () => this.#unwatch?.());
  }

  get isShared(): boolean {
    return this.port.seats.length > 1;
  }

  /** The listener hears of each scene before anything is drawn from it. */
  onScene(listener: (scene: Scene) => void): Cleanup {
    this.#listener = listener;
    return () => (this.#listener = undefined);
  }

  passTo(seat: Seat): void {
    const { seat: before, moves } = this.scene.peek();
    if (seat === before) return;
    if (before !== null) this.#seen[before] = moves;
    if (moves > 0) this.port.notes?.write({ seat, seen: { ...this.#seen } });
    batch(() => {
      this.lastHere.value = undefined;
      if (this.#needsCurtain()) this.#drawCurtain(seat);
      else this.#watch(seat);
    });
  }

  /** After the turn has changed hands. A referee keeps the device. */
  followTurn(): void {
    const { seat, turn, table } = this.scene.peek();
    if (this.isShared && seat !== refereeOf(table)) this.passTo(turn.side);
  }

  openCurtain(): void {
    const seat = this.curtain.peek()!;
    batch(() => {
      this.#watch(seat);
      this.curtain.value = undefined;
      this.lastHere.value = this.#seen[seat] ?? (Object.keys(this.#seen).length > 0 ? 0 : undefined);
      this.#seen[seat] = this.scene.peek().moves;
    });
  }

  /** Whose move Take back is for. Where nothing is secret, one device takes back the latest of anyone's. */
  takingBack(): Pick<Scene, 'seat' | 'takeBack'> {
    const own = this.scene.peek();
    if (!this.isShared || this.#needsCurtain()) return own;
    const scenes = this.port.seats.map((seat) => this.#sceneOf(seat));
    const latest = ({ takeBack }: Scene): number => (typeof takeBack === 'number' ? takeBack : -1);
    return scenes.reduce((best, scene) => (latest(scene) > latest(best) ? scene : best), own);
  }

  #needsCurtain(): boolean {
    if (!this.isShared || this.scene.peek().ending || !this.#room.option('curtain')) return false;
    return this.port.seats.some((seat) => this.#sceneOf(seat).secrets);
  }

  #drawCurtain(seat: Seat): void {
    this.curtain.value = seat;
    this.#watch(null);
  }

  #sceneOf(seat: Seat): Scene {
    let seen!: Scene;
    this.port.watch(seat, (scene) => (seen = scene))();
    return seen;
  }

  #watch(seat: Seat | null): void {
    this.#unwatch?.();
    this.#unwatch = this.port.watch(seat, (scene) =>
      batch(() => {
        this.scene.value = shownScene(scene);
        this.#listener?.(this.scene.peek());
      }),
    );
  }
}
