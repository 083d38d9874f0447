// A counter's or a card's face, for a screen and for print alike.
import type { Rect } from '../../kits/hex/index.ts';
import { mix } from '../drawing/colours.ts';
import { type Colour, type MapPen, PenPath } from '../drawing/pen.ts';
import { drawSymbolAt } from '../drawing/symbols/stamps.ts';
import { drawEmblem, drawStone, isEmblem } from './emblems.ts';
import { DARK, inkOn, LIGHT } from './inks.ts';
import { writeBlock, writeLine } from './lettering.ts';
import { type CounterFace, MAP_SYMBOL, type Shape } from './portable/face.ts';
import { drawUnitSize, drawUnitSymbol, isUnitSymbol, MARKS_HEIGHT } from './unit-symbols.ts';

const BUFF = '#e3d3a8';
const CARD_PAPER = '#fdf8ea';

export function groundOf(face: CounterFace): Colour {
  return face.colour ?? BUFF;
}

/** The face's edge, or a line `inset` within it. */
export function edgeOf(shape: Shape | undefined, box: Rect, inset = 0): PenPath {
  const [x, y, width, height] = [box.x + inset, box.y + inset, box.width - 2 * inset, box.height - 2 * inset];
  const [right, bottom, least] = [x + width, y + height, Math.min(width, height)];
  if (shape === 'hex') {
    const corners =
      height > width
        ? [0.5, 0, 1, 0.25, 1, 0.75, 0.5, 1, 0, 0.75, 0, 0.25]
        : [0.25, 0, 0.75, 0, 1, 0.5, 0.75, 1, 0.25, 1, 0, 0.5];
    return new PenPath()
      .through(corners.map((share, at) => (at % 2 ? y + share * height : x + share * width)))
      .close();
  }
  if (shape === 'round') return new PenPath().circle(x + width / 2, y + height / 2, least / 2);
  const corner = least * (shape === 'card' ? 0.07 : 0.08);
  return new PenPath()
    .move(x + corner, y)
    .line(right - corner, y)
    .curve(right, y, right, y + corner)
    .line(right, bottom - corner)
    .curve(right, bottom, right - corner, bottom)
    .line(x + corner, bottom)
    .curve(x, bottom, x, bottom - corner)
    .line(x, y + corner)
    .curve(x, y, x + corner, y)
    .close();
}

export type FaceOptions = {
  /** Draws a picture over the box, and says whether it could. If not, the face shows its colour and name. */
  readonly picture?: (hash: string, box: Rect) => boolean;
  /** A sheet that is to be cut has no edges drawn, since no cut would follow them exactly. */
  readonly edge?: boolean;
};

export function drawFace(pen: MapPen, face: CounterFace, box: Rect, options: FaceOptions = {}): void {
  const least = Math.min(box.width, box.height);
  const ground = groundOf(face);
  if (face.picture && options.picture?.(face.picture, box)) {
    const { name: _name, ...rest } = face;
    const ink = face.ink ?? DARK;
    // A white card would be lost on a pale page.
    if (face.shape === 'card' && options.edge !== false)
      pen.stroke(edgeOf('card', box, 0.008 * least), { colour: '#00000070', width: 0.016 * least });
    return drawCounter(pen, { ...rest, ink }, box, inkOn(ink));
  }
  if (face.symbol === 'stone' && face.shape === 'round') {
    const [x, y, colour] = [box.x + box.width / 2, box.y + box.height / 2, face.symbolColour ?? ground];
    drawStone(pen, { x, y, unit: least / 100 }, colour);
    const manner = { colour: face.ink ?? inkOn(colour), size: 0.42 * least, bold: true };
    return writeLine(pen, face.figures ?? '', x, y, 0.7 * least, manner);
  }
  pen.fill(edgeOf(face.shape, box), ground);
  if (face.shape === 'card') drawCard(pen, face, box);
  else drawCounter(pen, face, box);
  if (options.edge === false) return;
  const width = least * (face.shape === 'card' ? 0.008 : 0.02);
  pen.stroke(edgeOf(face.shape, box, 1.5 * width), { colour: '#ffffff48', width: 1.5 * width });
  pen.stroke(edgeOf(face.shape, box, width / 2), { colour: mix(ground, '#000000', 0.55), width });
}

/** How wide a shape is, at some distance above or below its middle. */
function widthAt(shape: Shape | undefined, { width, height }: Rect, away: number): number {
  const share = Math.min(1, Math.abs(away) / (height / 2));
  if (shape === 'round') return 2 * Math.sqrt(Math.max(0, (Math.min(width, height) / 2) ** 2 - away * away));
  if (shape !== 'hex') return width;
  return width * (height > width ? Math.min(1, 2 - 2 * share) : 1 - share / 2);
}

/** From the top: the name, the symbol with its size, any text, and the figures. Those that it has share the room. */
function drawCounter(pen: MapPen, face: CounterFace, box: Rect, halo?: Colour): void {
  const { shape, name, symbol, figures, text } = face;
  const ground = groundOf(face);
  const manner = { colour: face.ink ?? inkOn(ground), halo };
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const cornered = shape !== 'round' && shape !== 'hex';
  const least = Math.min(box.width, box.height);
  const unit = least / (cornered ? 100 : 116);
  const alone = !name && !figures && !text;
  const half = cornered
    ? box.height / 2 - 6 * unit
    : (shape === 'round' ? least : box.height) * (alone ? 0.38 : 0.37);
  const room = (from: number, to: number): number =>
    Math.max(unit, Math.min(widthAt(shape, box, from), widthAt(shape, box, to)) - 12 * unit);
  const between = (from: number, to: number): Rect => {
    const width = room(from, to);
    return { x: x - width / 2, y: y + from, width, height: to - from };
  };
  let [top, bottom] = [-half, half];

  const only = !symbol && !text && !name;
  const figuresHeight = (only ? 56 : symbol && name ? 28 : 33) * unit;
  const figuresAt = only ? 0 : bottom - figuresHeight / 2;
  if (face.reduced) {
    const [from, to] = figures
      ? [figuresAt - figuresHeight / 2, figuresAt + figuresHeight / 2]
      : [half - 14 * unit, half];
    const rungs = Array.from({ length: 9 }, (_, rung) => from + ((to - from) * rung) / 8);
    const side = (sign: number): number[][] =>
      rungs.map((at) => [x + (sign * widthAt(shape, box, at)) / 2, y + at]);
    const band = new PenPath().through([...side(1), ...side(-1).toReversed()].flat()).close();
    pen.fill(band, inkOn(manner.colour) === DARK ? '#00000080' : '#ffffffc0');
  }
  if (figures) {
    const size = 1.12 * figuresHeight;
    const width = room(figuresAt - 0.3 * size, figuresAt + 0.3 * size);
    writeLine(pen, figures, x, y + figuresAt, width, { ...manner, size, bold: true });
    bottom -= figuresHeight + 2 * unit;
  }
  if (name && !symbol && !text) {
    const reach = cornered || figures ? 1 : 0.72;
    writeBlock(pen, name, between(top * reach, bottom * reach), { ...manner, size: 26 * unit, bold: true });
  } else if (name) {
    const size = 15.5 * unit;
    writeLine(pen, name, x, y + top + 6 * unit, room(top + 3 * unit, top + 12 * unit), { ...manner, size });
    top += 15 * unit;
  }
  if (text) {
    const from = symbol ? (top + bottom) / 2 : top;
    writeBlock(pen, text, between(from, bottom), { ...manner, size: 14 * unit });
    bottom = from;
  }

  const flanked = Boolean(face.left || face.right);
  const width =
    Math.min(box.width, 1.3 * least) * (flanked ? 0.5 : cornered ? 0.76 : isUnitSymbol(symbol) ? 0.6 : 0.76);
  const drawn = drawSymbol(
    pen,
    face,
    { x: x - width / 2, y: y + top, width, height: bottom - top },
    ground,
    manner.colour,
  );
  const flank = (widthAt(shape, box, drawn.y - y) - drawn.width) / 2;
  for (const [words, sign] of [
    [face.left, -1],
    [face.right, 1],
  ] as const) {
    const at = x + (sign * (drawn.width + flank - unit)) / 2;
    writeLine(pen, words ?? '', at, drawn.y, Math.max(unit, flank - 7 * unit), {
      ...manner,
      size: 17 * unit,
    });
  }
}

/** As large as the box allows. Returns the height of its middle, and its width. */
function drawSymbol(
  pen: MapPen,
  { symbol, symbolColour, unitSize }: CounterFace,
  box: Rect,
  ground: Colour,
  ink: Colour,
): { y: number; width: number } {
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (symbol === undefined || box.height <= 0) return { y, width: box.width };
  if (isUnitSymbol(symbol)) {
    const marks = unitSize ? MARKS_HEIGHT : 0;
    const unit = Math.min(box.width / 64, box.height / (44 + marks));
    const at = { x, y: y + (marks * unit) / 2, unit };
    drawUnitSymbol(pen, symbol, at, symbolColour);
    if (unitSize) drawUnitSize(pen, unitSize, at, ink);
    return { y: at.y, width: 64 * unit };
  }
  const width = Math.min(box.width, box.height);
  const at = { x, y, unit: width / 100 };
  if (symbol === 'stone') drawStone(pen, at, symbolColour ?? LIGHT);
  else if (isEmblem(symbol)) drawEmblem(pen, symbol, at, ground, symbolColour);
  else drawSymbolAt(pen, symbol.slice(MAP_SYMBOL.length), x, y, 0.95 * width);
  return { y, width };
}

/** A title on the card's colour, over a panel of paper. With nothing for that panel, it is the back of a card. */
function drawCard(pen: MapPen, face: CounterFace, box: Rect): void {
  const { name, symbol, text, figures, left, right } = face;
  const ground = groundOf(face);
  const unit = Math.min(box.width, box.height) / 100;
  const ink = face.ink ?? inkOn(ground);
  if (!symbol && !text && !figures) return drawCardBack(pen, name, box, ground, ink);

  const middle = box.x + box.width / 2;
  const head = name || left || right ? 23 * unit : 5 * unit;
  const corner = left || right ? 22 * unit : 7 * unit;
  const title = {
    x: box.x + corner,
    y: box.y + 2.5 * unit,
    width: box.width - 2 * corner,
    height: head - 4 * unit,
  };
  if (name) writeBlock(pen, name, title, { colour: ink, size: 11.5 * unit, bold: true });
  const index = { colour: ink, size: 15 * unit, bold: true };
  writeLine(pen, left ?? '', box.x + 13 * unit, box.y + 12 * unit, 16 * unit, index);
  writeLine(pen, right ?? '', box.x + box.width - 13 * unit, box.y + 12 * unit, 16 * unit, index);

  const panel = {
    x: box.x + 5 * unit,
    y: box.y + head,
    width: box.width - 10 * unit,
    height: box.height - head - 5 * unit,
  };
  pen.fill(edgeOf('card', panel), CARD_PAPER);
  pen.stroke(edgeOf('card', panel, 2 * unit), { colour: mix(ground, CARD_PAPER, 0.45), width: 0.6 * unit });
  let [top, bottom] = [panel.y + 6 * unit, panel.y + panel.height - 6 * unit];
  const width = panel.width - 12 * unit;
  if (figures) {
    const only = !symbol && !text;
    const size = (only ? 48 : 19) * unit;
    const y = only ? (top + bottom) / 2 : bottom - 8 * unit;
    writeLine(pen, figures, middle, y, width, { colour: DARK, size, bold: true });
    bottom -= 19 * unit;
  }
  if (symbol) {
    const height = (bottom - top) * (!text ? 1 : text.length > 160 ? 0.25 : 0.42);
    drawSymbol(pen, face, { x: middle - 0.4 * width, y: top, width: 0.8 * width, height }, CARD_PAPER, DARK);
    top += height + 2 * unit;
  }
  if (text)
    writeBlock(
      pen,
      text,
      { x: middle - width / 2, y: top, width, height: bottom - top },
      { colour: DARK, size: 9 * unit },
    );
}

function drawCardBack(pen: MapPen, name: string | undefined, box: Rect, ground: Colour, ink: Colour): void {
  const unit = Math.min(box.width, box.height) / 100;
  const [width, height] = [box.width - 20 * unit, box.height - 20 * unit];
  const [columns, rows] = [width / (13 * unit), height / (17 * unit)].map((count) =>
    Math.min(30, Math.round(count)),
  );
  const [across, down] = [width / columns! / 2, height / rows! / 2];
  const lozenges = new PenPath();
  for (let column = 0; column < columns!; column++) {
    for (let row = 0; row < rows!; row++) {
      const [x, y] = [
        box.x + 10 * unit + (2 * column + 1) * across,
        box.y + 10 * unit + (2 * row + 1) * down,
      ];
      lozenges.through([x, y - down, x + across, y, x, y + down, x - across, y]).close();
    }
  }
  const line = { colour: mix(ground, ink, 0.7), width: unit };
  pen.fill(lozenges, mix(ground, ink, 0.16));
  pen.stroke(edgeOf('card', box, 6.5 * unit), line);
  if (!name) return;
  const plaque = {
    x: box.x + 14 * unit,
    y: box.y + box.height / 2 - 17 * unit,
    width: box.width - 28 * unit,
    height: 34 * unit,
  };
  pen.fill(edgeOf('square', plaque), ground);
  pen.stroke(edgeOf('square', plaque), line);
  const words = { ...plaque, x: plaque.x + 4 * unit, width: plaque.width - 8 * unit };
  writeBlock(pen, name, words, { colour: ink, size: 13 * unit, bold: true });
}
