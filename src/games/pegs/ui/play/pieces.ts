import type { Picture, Pose, Surface } from '../../../../ui/canvas/picture.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import { groupPoseAt, posed } from '../../rules/groups.ts';
import type { FieldObject } from '../../rules/objects.ts';
import { Fate, type Scene } from '../../rules/scene.ts';
import type { Design } from '../../rules/setup.ts';
import { pictureOf, turnOf } from '../paint/objects.ts';

type Piece = {
  readonly object: FieldObject;
  readonly plain: Picture;
  readonly lit: Picture;
  readonly pose: Pose;
};

const SWELL_MS = 260;
/** A picture that is not turned keeps to whole pixels, and would judder in slow motion. */
const HAIR = 1e-4;

/** Puts a level's objects on the stage, as they are at a moment. */
export class Pieces {
  readonly #design: Design;
  readonly #pieces: readonly Piece[];
  /** When each was last struck, for as long as that shows. */
  readonly #struck = new Map<number, number>();
  readonly #popping = new Set<number>();

  constructor(design: Design) {
    const { objects, scenery = 'beach' } = design;
    this.#design = design;
    this.#pieces = objects.map((object) => ({
      object,
      plain: pictureOf(object, scenery),
      lit: pictureOf(object, scenery, true),
      pose: { turn: turnOf(object) },
    }));
  }

  get busy(): boolean {
    return this.#struck.size + this.#popping.size > 0;
  }

  /** It swells and shines for a moment, after a delay in milliseconds. */
  strike(object: number, delay = 0): void {
    this.#struck.set(object, performance.now() + delay);
  }

  /** The rules have taken it away, but it stays lit until its turn to pop. */
  keep(object: number): void {
    this.#popping.add(object);
  }

  pop(object: number): void {
    this.#popping.delete(object);
  }

  clear(): void {
    this.#struck.clear();
    this.#popping.clear();
  }

  /** `ticks` has its fraction. What is lit comes last, so that its light falls on its neighbours. */
  put(on: Surface, { fates, bonus }: Scene, ticks: number, now: number): void {
    for (const [object, at] of this.#struck) if (now - at > SWELL_MS) this.#struck.delete(object);
    const { groups = [], scenery = 'beach' } = this.#design;
    const moves = groups.map((group) => groupPoseAt(group, ticks));
    const isStruck = (index: number): boolean => (this.#struck.get(index) ?? Infinity) <= now;
    const swirl = motionWanted() ? -ticks / 30 : 0;
    const put = (index: number, picture: Picture): void => {
      const { object, pose } = this.#pieces[index]!;
      const move = object.group === undefined ? undefined : moves[object.group];
      const struckAt = isStruck(index) ? this.#struck.get(index) : undefined;
      if (object.kind === 'portal') return on.put(picture, object.x, object.y, { turn: swirl });
      if (!move && struckAt === undefined) return on.put(picture, object.x, object.y, pose);
      const { x, y } = move ? posed(object, move) : object;
      const turn = 'size' in object ? HAIR : pose.turn! + ((move?.degrees ?? 0) * Math.PI) / 180 + HAIR;
      const swell = struckAt === undefined ? 0 : Math.sin((Math.PI * (now - struckAt)) / SWELL_MS);
      const size = 1 + swell * (object.kind === 'brick' ? 0.1 : 0.22);
      on.put(picture, x, y, { turn, size });
    };

    const shining: number[] = [];
    for (let index = 0; index < fates.length; index++) {
      if (fates[index] === Fate.gone && !this.#popping.has(index)) continue;
      if (fates[index] !== Fate.standing || index === bonus || isStruck(index)) shining.push(index);
      else put(index, this.#pieces[index]!.plain);
    }
    for (const index of shining) {
      const { object, lit } = this.#pieces[index]!;
      put(index, index === bonus ? pictureOf(object, scenery, fates[index] !== Fate.standing, true) : lit);
    }
  }
}
