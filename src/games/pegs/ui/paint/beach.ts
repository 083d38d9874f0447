import { FIELD } from '../../rules/objects.ts';
import { disc, type Pen, slab } from '../../../../ui/canvas/pen.ts';

/** Pale by day and deep at dusk, so that pegs stand out from both. */
const DAY = {
  sky: ['#a8dcf0', '#d9f1f5', '#fdf1d8'],
  sun: '#fff6c9',
  halo: 'rgb(255 250 215 / 35%)',
  cloud: 'rgb(255 255 255 / 60%)',
  island: '#a9d3c9',
  sea: ['#9edbdc', '#c4eee2'],
  foam: 'rgb(255 255 255 / 65%)',
  sand: ['#f7e6bd', '#efd59f'],
  palm: '#5f9c84',
  veil: 'rgb(30 80 100 / 20%)',
  post: '#a87c50',
};
const DUSK: typeof DAY = {
  sky: ['#141c3a', '#2c2c56', '#70465c'],
  sun: '#a8706a',
  halo: 'rgb(255 190 140 / 7%)',
  cloud: 'rgb(255 220 230 / 7%)',
  island: '#2b2a48',
  sea: ['#2a3556', '#1d3a4e'],
  foam: 'rgb(255 225 200 / 14%)',
  sand: ['#4a4044', '#352d33'],
  palm: '#101527',
  veil: 'rgb(0 0 10 / 35%)',
  post: '#6d4f36',
};

const HORIZON = 700;
const SHORE = 880;
/** Beyond the edge of any window. */
const FAR = 6000;
const FROND = new Path2D('M0 0C40-62 130-66 190 6C130-28 60-26 0 0z');

/** Paints the field's background, and the beach round it as far as the canvas goes. */
export function paintBeach(pen: Pen, dusk: boolean): void {
  const colours = dusk ? DUSK : DAY;
  pen.fillStyle = gradient(pen, 0, HORIZON, colours.sky);
  pen.fillRect(-FAR, -FAR, 2 * FAR, FAR + HORIZON + 2);
  const sunY = dusk ? HORIZON - 12 : 190;
  for (const radius of [130, 92]) disc(pen, 660, sunY, radius, colours.halo);
  disc(pen, 660, sunY, 56, colours.sun);
  for (const [x, y] of [
    [70, 180],
    [470, 400],
    [-420, 300],
    [930, 250],
    [1250, 470],
    [-700, 120],
  ] as const)
    cloud(pen, x, y, colours.cloud);

  pen.fillStyle = colours.island;
  for (const [x, width, height] of [
    [110, 150, 42],
    [230, 110, 24],
    [1080, 190, 50],
  ] as const) {
    pen.beginPath();
    pen.ellipse(x, HORIZON + 1, width, height, 0, Math.PI, 0);
    pen.fill();
  }
  pen.fillStyle = gradient(pen, HORIZON, SHORE, colours.sea);
  pen.fillRect(-FAR, HORIZON, 2 * FAR, FAR);
  for (let wave = 0; wave < 40; wave++) {
    slab(
      pen,
      ((wave * 397) % 2400) - 800,
      HORIZON + 18 + ((wave * 53) % 130),
      40 + ((wave * 29) % 50),
      3,
      2,
      colours.foam,
    );
  }
  shore(pen, SHORE - 10, colours.foam);
  shore(pen, SHORE, gradient(pen, SHORE, FIELD.height + 80, colours.sand));
  palm(pen, -250, 1, colours.palm);
  palm(pen, FIELD.width + 280, -1, colours.palm);
  walls(pen, colours);
}

function gradient(pen: Pen, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  const blend = pen.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => blend.addColorStop(index / (colours.length - 1), colour));
  return blend;
}

function cloud(pen: Pen, x: number, y: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, 190, 44, 22);
  pen.roundRect(x + 34, y - 34, 76, 76, 38);
  pen.roundRect(x + 92, y - 18, 58, 58, 29);
  pen.fill();
}

function shore(pen: Pen, y: number, fill: string | CanvasGradient): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.moveTo(-FAR, FAR);
  for (let x = -FAR; x <= FAR; x += 25) pen.lineTo(x, y + 12 * Math.sin(x / 130) + 5 * Math.sin(x / 47));
  pen.lineTo(FAR, FAR);
  pen.fill();
}

/** Outside the walls, where it cannot be taken for something to bounce off. */
function palm(pen: Pen, x: number, lean: number, colour: string): void {
  pen.save();
  pen.translate(x, 970);
  pen.scale(lean, 1);
  pen.fillStyle = colour;
  pen.fill(new Path2D('M-44 0Q-24-8-21-40Q-28-270 40-470L54-466Q8-260 20-40Q23-8 46 0Q0 12-44 0z'));
  pen.translate(46, -468);
  for (const [turn, way] of [
    [-0.7, 1],
    [0, 1],
    [0.65, 1],
    [-0.6, -1],
    [0.1, -1],
    [0.75, -1],
  ] as const) {
    pen.save();
    pen.scale(way * 0.9, 0.9);
    pen.rotate(turn);
    pen.fill(FROND);
    pen.restore();
  }
  pen.restore();
}

function walls(pen: Pen, { veil, post }: typeof DAY): void {
  pen.fillStyle = veil;
  pen.beginPath();
  pen.rect(-FAR, -FAR, 2 * FAR, 2 * FAR);
  pen.rect(0, 0, FIELD.width, FAR);
  pen.fill('evenodd');
  for (const x of [-12, FIELD.width]) slab(pen, x, -12, 12, FIELD.height + 24, 6, post);
  slab(pen, -12, -12, FIELD.width + 24, 12, 6, post);
}
