import type { Room } from '../../../../ui/contract.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Effect } from '../../../../ui/sound.ts';
import { BLAST_REACH, bucketAt, POINTS } from '../../rules/field.ts';
import { FIELD, isPeg } from '../../rules/objects.ts';
import { Fate, type Happening, type Scene } from '../../rules/scene.ts';
import { TINTS } from '../paint/objects.ts';
import { Effects } from '../../../../ui/canvas/effects.ts';
import { chime, SOUNDS } from './sounds.ts';

const POP_MS = 70;
/** However many pegs were lit, they are all gone in this time. */
const LONGEST_POPPING_MS = 1200;
/** Of the pegs lit in one tick, as by a blast, only so many get points and a chime. */
const MOST_AT_ONCE = 8;
const KNOCK_GAP_MS = 70;
/** More than this between two scenes is a seek in a replay. */
const LONGEST_GAP_TICKS = 64;

function litPegs({ happenings }: Scene): number[] {
  return happenings.flatMap((happening) => (happening.kind === 'lit' ? happening.object : []));
}

/** How long the pegs of a finished shot take to pop. */
export function poppingMs(scene: Scene): number {
  return Math.min(LONGEST_POPPING_MS, litPegs(scene).length * POP_MS);
}

/** Turns the difference between two scenes into things to see and hear. */
export class Animator {
  readonly effects = new Effects(FIELD);
  launchedAt = -Infinity;
  readonly #room: Room;
  #scene: Scene;
  /** Pegs that the rules have taken away and that are still shown, with when each pops, soonest first. */
  #popping: [object: number, at: number][] = [];
  #lastSoundAt = 0;

  constructor(scene: Scene, room: Room) {
    this.#scene = scene;
    this.#room = room;
  }

  get busy(): boolean {
    return this.effects.busy || this.#popping.length > 0;
  }

  /** Returns whether the scene carries on from the last. If not, it is an undo or a jump, and gets no ceremony. */
  show(scene: Scene): boolean {
    const before = this.#scene;
    this.#scene = scene;
    const launched =
      scene.shotsFired === before.shotsFired + 1 && scene.flight !== null && scene.flight.age < 20;
    const goesOn =
      scene.shotsFired === before.shotsFired &&
      scene.ticks >= before.ticks &&
      scene.ticks - before.ticks <= LONGEST_GAP_TICKS &&
      scene.happenings.length >= before.happenings.length;
    if (!launched && !goesOn) {
      this.effects.clear();
      this.#popping = [];
      return false;
    }
    if (launched) {
      this.launchedAt = performance.now();
      this.#room.sound(SOUNDS.launch);
    } else if (scene.knocks > before.knocks && (scene.flight?.lingered ?? 0) < 60) {
      this.#soundSparingly(SOUNDS.knock, KNOCK_GAP_MS);
    }

    const seen = launched ? 0 : before.happenings.length;
    let lit = 0;
    scene.happenings.slice(seen).forEach((happening, index) => {
      if (happening.kind !== 'lit' || lit++ < MOST_AT_ONCE) this.#fieldView(happening, seen + index, before);
    });
    if (before.progress < scene.target && scene.progress >= scene.target) this.#celebrate();
    return true;
  }

  /** The fates to paint now: the scene's, but with lit pegs going one after another. */
  fates(now: number): string[] {
    const fates = this.#scene.fates.split('');
    while (this.#popping[0] && this.#popping[0][1] <= now) {
      const peg = this.#scene.design.objects[this.#popping.shift()![0]]!;
      if (isPeg(peg)) this.effects.burst(peg, TINTS[peg.kind][1], 8, peg.size * 1.3, 340);
      this.#soundSparingly(SOUNDS.pop, POP_MS / 2);
    }
    for (const [object] of this.#popping) fates[object] = Fate.lit;
    return fates;
  }

  #fieldView(happening: Happening, index: number, before: Scene): void {
    const effects = motionWanted() ? this.effects : undefined;
    const scene = this.#scene;
    if (!('object' in happening)) {
      if (happening.kind === 'returned') this.#room.sound(SOUNDS.ghost);
      else if (happening.kind === 'fell' || happening.kind === 'caught' || happening.kind === 'stuck')
        this.#endShot(happening.kind, before);
      return;
    }
    const peg = scene.design.objects[happening.object]!;
    if (!isPeg(peg)) return;
    const [, body, edge] = TINTS[peg.kind];
    const above = { x: peg.x, y: peg.y - peg.size / 2 - 8 };
    if (happening.kind === 'lit') {
      this.#room.sound(chime(scene.happenings.slice(0, index).filter(({ kind }) => kind === 'lit').length));
      effects?.ripple(peg, peg.size / 2, peg.size / 2 + 22, body);
      effects?.words(above, String(POINTS[peg.kind]), edge, peg.kind === 'orange' ? 32 : 25);
    } else {
      const isBlast = happening.kind === 'blast';
      this.#room.sound(isBlast ? SOUNDS.blast : SOUNDS.ghost);
      effects?.ripple(peg, 10, isBlast ? BLAST_REACH : 60, isBlast ? '#ffc53d' : '#a678ff', 560);
      effects?.words(
        { x: peg.x, y: above.y - 36 },
        isBlast ? 'Blast!' : 'Ghost ball!',
        isBlast ? edge : '#6b3fd0',
        44,
        1200,
      );
    }
  }

  #endShot(how: 'fell' | 'caught' | 'stuck', before: Scene): void {
    const scene = this.#scene;
    if (how === 'caught') this.#room.sound(SOUNDS.caught);
    if (!motionWanted()) return;
    if (how === 'caught')
      this.effects.words(
        { x: bucketAt(scene.ticks), y: FIELD.height - 60 },
        'Free ball!',
        '#8f2d17',
        44,
        1300,
      );
    if (how === 'stuck' && before.flight) this.effects.words(before.flight, 'Stuck!', '#2b2530', 40, 1100);
    const pegs = litPegs(scene);
    const [now, gap] = [performance.now(), poppingMs(scene) / pegs.length];
    this.#popping.push(...pegs.map((object, order): [number, number] => [object, now + order * gap]));
  }

  #celebrate(): void {
    if (!motionWanted()) return;
    for (const delay of this.effects.fireworks(9))
      this.#room.sound({ ...SOUNDS.firework, delay: delay / 1000 });
  }

  #soundSparingly(effect: Effect, gapMs: number): void {
    if (performance.now() - this.#lastSoundAt < gapMs) return;
    this.#lastSoundAt = performance.now();
    this.#room.sound(effect);
  }
}
