import type { Point } from '../../../../kits/hex/index.ts';
import { DARK, inkOn, LIGHT } from '../../../../maps/counters/inks.ts';
import { drawUnitSymbol } from '../../../../maps/counters/unit-symbols.ts';
import { penOn } from '../../../../maps/ui/paint-face.ts';
import { mix } from '../../../../maps/drawing/colours.ts';
import type { Pen } from '../../../../ui/canvas/pen.ts';
import { framingOf, sprite, stamp } from '../../../../ui/canvas/sprite.ts';
import type { Framing } from '../../../../ui/viewport/camera.ts';
import { withFigures } from '../../rules/board/ground.ts';
import { strengthOf } from '../../rules/combat/odds.ts';
import type { Kind, Side } from '../../rules/scenario.ts';
import type { Unit } from '../../rules/scene.ts';
import { paintText } from '../../../../maps/ui/table/lettering.ts';
import { HERALDRY } from '../../../../maps/ui/table/heraldry.ts';
import { GOLD } from './colours.ts';

/** What decides how a counter looks. */
export type Face = Pick<Unit, 'side' | 'kind' | 'steps' | 'own'>;
export type Armies = { readonly sides: readonly Side[]; readonly rules: { readonly kinds: readonly Kind[] } };

/** A counter's width in hexes. It is drawn 100 wide, in a square of `ROOM` that has space for its shadow. */
const WIDTH = 0.74;
const ROOM = 136;
/** Pixels across a counter from which its values, and its symbol, can be made out. */
const LEGIBLE = { values: 24, symbol: 13 };
/** How much smaller they can be on a screen of fine pixels. */
const FINE_SCREEN = 1.2;

const STAR = 'M0-24 9-12 23-7 14 5 14 20 0 15-14 20-14 5-23-7-9-12z';
const BALL = 'M-18 0a18 18 0 1 0 36 0a18 18 0 1 0-36 0';

/** Paints counters by copying: each face is drawn once for each scale. */
export class Counters {
  readonly #armies: Armies;
  readonly #sprites = new Map<string, ImageBitmap>();
  #scale = 0;
  #stretch = 1;
  #framing: Framing = { x: 0, y: 0, scale: 1 };

  constructor(armies: Armies) {
    this.#armies = armies;
  }

  /** Call it for each frame. During a zoom, the faces that it has are stretched. */
  fit(pen: Pen, scale: number, zooming: boolean): void {
    this.#framing = framingOf(pen);
    this.#stretch = zooming && this.#scale > 0 ? scale / this.#scale : 1;
    if (scale === this.#scale || (zooming && this.#scale > 0)) return;
    this.#scale = scale;
    for (const old of this.#sprites.values()) old.close();
    this.#sprites.clear();
  }

  paint(pen: Pen, face: Face, at: Point, size = 1, width = 1): void {
    const key = `${face.side} ${face.steps} ${face.kind} ${face.own ? JSON.stringify(face.own) : ''}`;
    const pixels = WIDTH * this.#scale;
    let image = this.#sprites.get(key);
    if (!image) {
      image = sprite(ROOM, ROOM, (pixels * devicePixelRatio) / 100, (on) =>
        paintCounter(on, this.#armies, face, pixels * Math.min(devicePixelRatio, FINE_SCREEN)),
      );
      this.#sprites.set(key, image);
    }
    stamp(pen, this.#framing, image, at, width * size * this.#stretch, size * this.#stretch);
  }
}

const portraits = new Map<string, ImageBitmap>();
const MOST_PORTRAITS = 200;

/** A counter for the page, `size` pixels across with its shadow. */
export function portraitOf(armies: Armies, face: Face, size: number): ImageBitmap {
  const kind = armies.rules.kinds.find(({ id }) => id === face.kind);
  const key = JSON.stringify([
    size,
    devicePixelRatio,
    face.side,
    face.steps,
    armies.sides[face.side]!.colour,
    kind,
    face.own,
  ]);
  let image = portraits.get(key);
  if (!image) {
    if (portraits.size >= MOST_PORTRAITS) portraits.clear();
    image = sprite(ROOM, ROOM, (size * devicePixelRatio) / ROOM, (pen) =>
      paintCounter(pen, armies, face, (100 * size) / ROOM),
    );
    portraits.set(key, image);
  }
  return image;
}

/** About the origin. The fewer `pixels` it will be across, the less it shows. */
function paintCounter(pen: Pen, { sides, rules }: Armies, face: Face, pixels: number): void {
  const kind = withFigures(
    rules.kinds.find(({ id }) => id === face.kind)!,
    face.own,
  );
  const [{ colour }, { badge, outline }] = [sides[face.side]!, HERALDRY[face.side]!];
  const ink = inkOn(colour);
  paintCard(pen, new Path2D(outline), colour, face.steps < kind.steps);
  if (kind.leader) {
    Object.assign(pen, { strokeStyle: GOLD, lineWidth: 8 });
    placed(pen, 0, 0, 0.94, () => pen.stroke(new Path2D(outline)));
  }
  pen.fillStyle = ink;
  if (pixels < LEGIBLE.symbol) return placed(pen, 0, 0, 3, () => pen.fill(new Path2D(badge)));
  if (pixels < LEGIBLE.values) return placed(pen, 0, 0, 1.25, () => paintSymbol(pen, kind));

  placed(pen, -38, -19, 0.85, () => pen.fill(new Path2D(badge)));
  placed(pen, 0, -19, 0.86, () => paintSymbol(pen, kind));
  paintSteps(pen, face.steps, kind.steps, ink);
  const { attack, defence } = strengthOf(kind, face.steps);
  paintText(pen, `${attack}·${defence}·${kind.movement}`, { x: 0, y: 23 }, 39, ink, 84);
  if (kind.leader) paintReach(pen, STAR, GOLD, kind.leader.range);
  else if (kind.range) paintReach(pen, BALL, DARK, kind.range);
}

/** How far a leader commands, on a star, or how far guns fire, on a ball. */
function paintReach(pen: Pen, shape: string, colour: string, hexes: number): void {
  placed(pen, 42, -42, 1, () => {
    Object.assign(pen, { fillStyle: colour, strokeStyle: inkOn(colour), lineWidth: 3 });
    pen.fill(new Path2D(shape));
    pen.stroke(new Path2D(shape));
    paintText(pen, String(hexes), { x: 0, y: 1 }, 28, inkOn(colour), 24);
  });
}

/** A piece of thick card. One that has lost steps has a band behind its values, as a printed one has on its back. */
function paintCard(pen: Pen, outline: Path2D, colour: string, reduced: boolean): void {
  const edge = mix(colour, '#000000', 0.55);
  const unit = pen.getTransform().a;
  placed(pen, 2, 5, 1, () => {
    Object.assign(pen, {
      fillStyle: edge,
      shadowColor: '#1c100088',
      shadowBlur: 7 * unit,
      shadowOffsetY: 2 * unit,
    });
    pen.fill(outline);
  });
  const sheen = pen.createLinearGradient(0, -50, 0, 20);
  sheen.addColorStop(0, mix(colour, '#ffffff', 0.18));
  sheen.addColorStop(1, colour);
  pen.fillStyle = sheen;
  pen.fill(outline);
  placed(pen, 0, 0, 1, () => {
    pen.clip(outline);
    pen.fillStyle = inkOn(colour) === LIGHT ? '#00000080' : '#ffffffb0';
    if (reduced) pen.fillRect(-60, 5, 120, 36);
    Object.assign(pen, { strokeStyle: '#ffffff55', lineWidth: 8 });
    pen.stroke(outline);
  });
  Object.assign(pen, { strokeStyle: edge, lineWidth: 3 });
  pen.stroke(outline);
}

function paintSymbol(pen: Pen, { emblem }: Kind): void {
  drawUnitSymbol(penOn(pen), emblem, { x: 0, y: 0, unit: 1 }, LIGHT, 4.5);
}

/** A column of blocks, which empties from the top. */
function paintSteps(pen: Pen, left: number, full: number, ink: string): void {
  const pitch = Math.min(17, 36 / full);
  Object.assign(pen, { fillStyle: ink, strokeStyle: ink, lineWidth: 1.5 });
  for (let step = 0; step < full; step++) {
    const block = [33, -19 + pitch * (full / 2 - step - 0.85), 9, 0.7 * pitch] as const;
    if (step < left) pen.fillRect(...block);
    pen.strokeRect(...block);
  }
}

export function placed(pen: Pen, x: number, y: number, size: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  paint();
  pen.restore();
}
