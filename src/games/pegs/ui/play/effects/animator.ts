import { t } from '../../../../../core/language.ts';
import { decimal } from '../../../../../core/words.ts';
import { banner, fireworks } from '../../../../../ui/canvas/finale.ts';
import { GLOW, Particles } from '../../../../../ui/canvas/particles.ts';
import type { Room } from '../../../../../ui/contract.ts';
import { motionWanted } from '../../../../../ui/motion.ts';
import type { Song } from '../../../../../ui/music.ts';
import type { Effect } from '../../../../../ui/sound.ts';
import type { Extent, Point } from '../../../../../ui/viewport/camera.ts';
import { bucketAt, CANNON, POINTS } from '../../../rules/field.ts';
import { objectAt } from '../../../rules/groups.ts';
import { colourOf, FIELD } from '../../../rules/objects.ts';
import { Fate, type Happening, litBy, type Scene } from '../../../rules/scene.ts';
import type { Power } from '../../../rules/setup.ts';
import { BARREL } from '../../paint/cannon.ts';
import { BOWL_WIDTH, bowlColours, TUBE } from '../../paint/fittings.ts';
import type { Mood } from '../../paint/gunners.ts';
import { PAIR_COLOURS, TINTS } from '../../paint/objects.ts';
import { POWER_NAMES, TRICK_NAMES } from '../../words.ts';
import { Captions } from './captions.ts';
import { TUBES } from '../gauges.ts';
import type { Pieces } from '../pieces.ts';
import { FINALE_MS, POP_MS, poppingMs } from './popping.ts';
import { POWER_COLOURS, showBolt, showPower } from './powers.ts';
import { SONGS } from './songs.ts';
import { chime, isHardKnock, JINGLES, POWER_SOUNDS, SOUNDS } from './sounds.ts';

/** Of the pegs lit in one tick, as by a blast, only so many get points and a chime. */
const MOST_AT_ONCE = 6;
const KNOCK_GAP_MS = 70;
/** More than this between two scenes is a seek in a replay. A match may also step back a little. */
const LONGEST_GAP_TICKS = 64;
const MIDDLE = FIELD.width / 2;
const RIBBON = { x: MIDDLE, y: 440 };
const GOLD = '#ffe27a';

/** What the animator needs to know of the screen. */
export type Setting = {
  readonly pieces: Pieces;
  /** All that is in sight, in field units. */
  sky(): Point & Extent;
  /** What the ribbon says at the end, and whether anyone here has won. */
  verdict(scene: Scene): { readonly text: string; readonly triumph: boolean };
};

/** Turns the difference between two scenes into things to see and hear. */
export class Animator {
  readonly particles = new Particles(FIELD);
  launchedAt = -Infinity;
  /** When the goal was reached. */
  reachedAt = -Infinity;
  readonly #captions = new Captions(this.particles);
  readonly #room: Room;
  readonly #setting: Setting;
  readonly #song: Song;
  #scene: Scene;
  /** The pegs that have yet to pop, with when each does, soonest first. */
  #popping: [object: number, at: number][] = [];
  #feeling: { readonly mood: Mood; readonly until: number } | undefined;
  #lastSoundAt = 0;

  constructor(scene: Scene, room: Room, setting: Setting) {
    this.#scene = scene;
    this.#room = room;
    this.#setting = setting;
    this.#song = SONGS[scene.design.scenery ?? 'beach'];
  }

  get busy(): boolean {
    return this.particles.busy || this.#setting.pieces.busy || this.#feeling !== undefined;
  }

  /** How the gunner feels about what has just happened. */
  get mood(): Mood | undefined {
    return this.#feeling?.mood;
  }

  /** Returns whether the scene carries on from the last. If not, it is an undo or a jump, and gets no ceremony. */
  show(scene: Scene): boolean {
    const before = this.#scene;
    this.#scene = scene;
    const launched =
      scene.shotsFired === before.shotsFired + 1 && (scene.flight?.age ?? Infinity) < LONGEST_GAP_TICKS;
    const goesOn =
      scene.shotsFired === before.shotsFired && Math.abs(scene.ticks - before.ticks) <= LONGEST_GAP_TICKS;
    if (!launched && !goesOn) {
      this.particles.clear();
      this.#setting.pieces.clear();
      [this.#popping, this.#feeling] = [[], undefined];
      return false;
    }
    if (launched) this.#launch();
    else if (scene.knocks > before.knocks && isHardKnock(before.flight, scene.flight))
      this.#playSparingly(SOUNDS.knock, KNOCK_GAP_MS);

    const seen = launched ? 0 : before.happenings.length;
    for (let index = seen, lit = 0; index < scene.happenings.length; index++) {
      const happening = scene.happenings[index]!;
      if (happening.kind !== 'lit' || lit++ < MOST_AT_ONCE) this.#mark(happening, index, before);
    }
    if (before.progress < scene.target && scene.progress >= scene.target) this.#reachGoal();
    else if ((scene.multiplier ?? 1) > (before.multiplier ?? 1)) {
      this.#play(JINGLES.multiplier(this.#song));
      this.#captions.shout(t('Points ×{multiplier}!', { multiplier: scene.multiplier }), '#ffb030');
    }
    if (before.flight && !scene.flight) this.#endShot(before);
    return true;
  }

  /** Does whatever has fallen due. */
  advance(now: number): void {
    if (this.#feeling && now > this.#feeling.until) this.#feeling = undefined;
    while (this.#popping[0] && this.#popping[0][1] <= now) {
      const [object] = this.#popping.shift()!;
      this.#setting.pieces.pop(object);
      this.particles.burst(this.#placeOf(object), this.#colourOf(object), 6, 42, 360);
      this.#playSparingly(SOUNDS.pop, POP_MS / 2);
    }
  }

  /** Undefined if the player has asked for less motion. */
  get #moving(): Particles | undefined {
    return motionWanted() ? this.particles : undefined;
  }

  #launch(): void {
    this.#play(SOUNDS.launch);
    this.#feeling = undefined;
    if (!motionWanted()) return;
    this.launchedAt = performance.now();
    const angle = (this.#scene.aim * Math.PI) / 1800;
    const mouth = { x: CANNON.x + BARREL * Math.sin(angle), y: CANNON.y + BARREL * Math.cos(angle) };
    this.particles.flash(mouth, 46, '#ffd060', 220);
    this.particles.burst(mouth, '#ffd060', 7, 44, 320);
  }

  #mark(happening: Happening, index: number, before: Scene): void {
    const { ticks } = this.#scene;
    switch (happening.kind) {
      case 'lit':
        return this.#light(happening.object, happening.points, index, before);
      case 'bumped':
        if (motionWanted()) this.#setting.pieces.strike(happening.object);
        return this.#playSparingly(SOUNDS.bumped, KNOCK_GAP_MS);
      case 'portal':
        return this.#flashPortals(happening.object);
      case 'trick':
        this.#play(JINGLES.trick(this.#song));
        this.#moving?.burst(happening, GOLD, 14, 110, 700);
        return this.#captions.shout(
          t('{trick}! +{points, number}', { trick: TRICK_NAMES[happening.trick], points: happening.points }),
          GOLD,
        );
      case 'bowl': {
        const at = { x: (happening.bowl + 0.5) * BOWL_WIDTH, y: FIELD.height - 60 };
        this.#play(JINGLES.trick(this.#song));
        this.#moving?.flash(at, 200, bowlColours(happening.bowl)[1], 700);
        this.#moving?.burst(at, GOLD, 20, 220, 900);
        return this.#captions.say({ x: at.x, y: at.y - 70 }, decimal(happening.points), GOLD, 64, 1800);
      }
      case 'spare':
        return this.#captions.say(
          { x: MIDDLE, y: 620 },
          t('Spare shots +{points, number}', { points: happening.points }),
          '#a0e8ff',
          46,
          2400,
          400,
        );
      case 'caught':
      case 'free-ball':
        this.#play(JINGLES.freeBall(this.#song));
        this.#feel('glad');
        this.#moving?.burst({ x: TUBES[before.turn ?? 0]!, y: TUBE.dial }, GOLD, 10, 80, 700);
        if (happening.kind === 'free-ball') return this.#captions.shout(t('Free ball!'), '#90ffb0');
        this.#moving?.burst({ x: bucketAt(ticks), y: FIELD.height - 30 }, GOLD, 14, 120, 700);
        return this.#captions.say(
          { x: bucketAt(ticks), y: FIELD.height - 80 },
          t('Free ball!'),
          '#90ffb0',
          46,
          1300,
        );
      case 'returned':
        this.#moving?.ripple({ x: before.flight?.x ?? MIDDLE, y: 10 }, 10, 80, POWER_COLOURS.ghost, 500);
        return this.#play([POWER_SOUNDS.ghost]);
      case 'stuck':
        return this.#captions.say(before.flight ?? CANNON, t('Stuck!'), '#d8e4ff', 40, 1100);
      case 'fell':
        return undefined;
      default:
        return this.#unleash(happening.kind, happening.object, index);
    }
  }

  #light(object: number, points: number | undefined, index: number, before: Scene): void {
    const { happenings, design, fates, flight } = this.#scene;
    const earlier = happenings.slice(0, index).filter(({ kind }) => kind === 'lit').length;
    this.#play([chime(this.#song, earlier)]);
    const isBonus = object === before.bonus;
    if (isBonus) this.#play(JINGLES.trick(this.#song));
    if (!motionWanted()) return;
    const [at, colour] = [this.#placeOf(object), isBonus ? TINTS.bonus[1] : this.#colourOf(object)];
    const kind = colourOf(design.objects[object]!)!;
    const isOrange = kind === 'orange';
    this.#setting.pieces.strike(object);
    this.particles.ripple(at, 12, isOrange ? 54 : 38, colour);
    const isBurnt = flight !== null && fates[object] === Fate.gone;
    if (isBurnt || isBonus) this.particles.burst(at, isBurnt ? POWER_COLOURS.fire : colour, 8, 64, 450);
    this.particles.words(
      { x: at.x, y: at.y - 26 },
      decimal(points ?? POINTS[kind]),
      colour,
      isBonus ? 44 : isOrange ? 32 : 24,
    );
  }

  #flashPortals(entered: number): void {
    const { objects } = this.#scene.design;
    const way = objects[entered]!;
    this.#playSparingly(SOUNDS.portal, KNOCK_GAP_MS);
    for (const portal of objects) {
      if (portal.kind !== 'portal' || way.kind !== 'portal' || portal.pair !== way.pair) continue;
      const [from, to] = portal === way ? [portal.size, 6] : [6, portal.size];
      this.#moving?.ripple(portal, from, to, PAIR_COLOURS[portal.pair]!, 380);
    }
  }

  #unleash(power: Power, green: number, index: number): void {
    const [at, colour] = [this.#placeOf(green), POWER_COLOURS[power]];
    this.#play([POWER_SOUNDS[power]]);
    showPower(this.#moving, power, at);
    this.#captions.say({ x: at.x, y: at.y - 64 }, POWER_NAMES[power], colour, 46, 1200);
    if (power !== 'lightning') return;
    for (const next of this.#scene.happenings.slice(index + 1, index + 4))
      if (next.kind === 'lit') showBolt(this.#moving, at, this.#placeOf(next.object));
  }

  #reachGoal(): void {
    this.#play(JINGLES.goal(this.#song));
    const last = litBy(this.#scene).at(-1);
    if (!motionWanted() || last === undefined) return;
    this.reachedAt = performance.now();
    const at = this.#placeOf(last);
    this.particles.flash(at, 260, '#ffc040', 800);
    this.particles.burst(at, GOLD, 22, 240, 1100);
    ['#ff5a4f', '#ffc53d', '#3fd0a0', '#5aa9ff'].forEach((colour, wave) =>
      this.particles.ripple(at, 14, 200, colour, 800, wave * 130),
    );
    this.#play(fireworks(this.particles, this.#setting.sky(), 4, 2300, 300));
  }

  #endShot(before: Scene): void {
    const scene = this.#scene;
    const lit = litBy(scene);
    const [now, ms] = [performance.now(), poppingMs(scene)];
    if (ms > 0) {
      const burnt = before.flight?.fire ? lit.filter((object) => before.fates[object] === Fate.gone) : [];
      const standing = lit.filter((object) => !burnt.includes(object));
      for (const [order, object] of standing.entries()) {
        this.#setting.pieces.keep(object);
        this.#popping.push([object, now + (order * ms) / standing.length]);
      }
    }
    if (scene.status === 'won') return this.#celebrate();
    if (lit.length === 0) this.#feel('sad');
    if (lit.length >= 8) {
      this.#feel('glad');
      this.#captions.shout(
        t('{pegs, plural, one {# peg} other {# pegs}} in one shot!', { pegs: lit.length }),
        '#a0e8ff',
      );
    }
    if (scene.status === 'aiming' && scene.shotsLeft === 1) this.#captions.shout(t('Last shot!'), '#ff9080');
  }

  #celebrate(): void {
    const { text, triumph } = this.#setting.verdict(this.#scene);
    if (triumph) this.#play(JINGLES.fanfare(this.#song));
    if (!motionWanted()) return;
    // A wave of light runs out through the pegs that are left.
    this.#scene.design.objects.forEach((object, index) => {
      if (this.#scene.fates[index] !== Fate.standing || !colourOf(object)) return;
      const { x, y } = this.#placeOf(index);
      this.#setting.pieces.strike(index, 2 * Math.hypot(x - RIBBON.x, y - RIBBON.y));
    });
    // It lasts through the pause that the page makes before its end screen.
    const ms = FINALE_MS + 700;
    if (triumph) this.#play(fireworks(this.particles, this.#setting.sky(), 9, ms));
    this.particles.add(0, ms, (on, share) =>
      on.put(GLOW('#ffd060'), CANNON.x, CANNON.y, { size: 3, alpha: 0.4 * Math.sin(Math.PI * share) }),
    );
    banner(this.particles, RIBBON, 780, text, ms);
  }

  #feel(mood: Mood): void {
    this.#feeling = { mood, until: performance.now() + 1300 };
  }

  #placeOf(object: number): Point {
    const { design, ticks } = this.#scene;
    return objectAt(design.objects[object]!, design.groups, ticks);
  }

  #colourOf(object: number): string {
    return TINTS[colourOf(this.#scene.design.objects[object]!) ?? 'blue'][1];
  }

  #play(effects: readonly Effect[]): void {
    for (const effect of effects) this.#room.sound(effect);
  }

  #playSparingly(effects: readonly Effect[], gapMs: number): void {
    if (performance.now() - this.#lastSoundAt < gapMs) return;
    this.#lastSoundAt = performance.now();
    this.#play(effects);
  }
}
