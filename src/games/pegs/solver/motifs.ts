// The generator's shapes. Each is a list of groups of pegs, and a group looks well in a colour of its own.
import { times } from '../../../core/lists.ts';
import { type Below, oneOf, sample } from '../../../core/random.ts';
import { block, blue, mirror } from '../levels/drawing.ts';
import { arc, line, type Point, polar, ring, rows, spiral, wave } from '../levels/paths.ts';
import type { FieldObject } from '../rules/objects.ts';

export type Groups = FieldObject[][];
type Motif = { readonly nouns: readonly string[]; draw(below: Below): Groups };

export const CENTRE: Point = [400, 570];

/** Deals a row of pegs into groups, working inwards from both ends so that each group is symmetrical. */
function stripes(pegs: readonly FieldObject[], count: number): Groups {
  return times(count, (stripe) =>
    pegs.filter((_, index) => Math.min(index, pegs.length - 1 - index) % count === stripe),
  );
}

function alternate(pegs: readonly FieldObject[]): Groups {
  return times(2, (group) => pegs.filter((_, index) => index % 2 === group));
}

function around(count: number, radius: number, turn: number): Point[] {
  return times(count, (index) => polar(CENTRE, radius, (360 * (index + turn)) / count - 90));
}

function mandala(below: Below): Groups {
  const folds = oneOf([6, 8, 10, 12], below);
  const groups: Groups = [blue([CENTRE], 40 + 8 * below(6))];
  const blockRing = below(6);
  for (const [index, radius] of [110, 185, 260, 335].entries()) {
    const size = oneOf([20, 22, 26, 34], below);
    const most = Math.floor((2 * Math.PI * radius) / (size + 24) / folds);
    if (index === blockRing && index > 0) {
      groups.push(around(4, radius, 0.5).flatMap(([x, y], side) => block(x, y, 80, 45 + 90 * side)));
      groups.push(blue(around(4, radius, 0), 44));
    } else {
      groups.push(...alternate(blue(around(folds * Math.max(1, most - below(2)), radius, 0), size)));
    }
  }
  return groups;
}

function pinwheel(below: Below): Groups {
  const arms = oneOf([2, 4, 6, 8], below);
  const sweep = oneOf([-1, 1], below) * Math.round((900 + below(200)) / arms);
  const drawn = times(arms, (arm) =>
    spiral(CENTRE, [350, 80], [(360 * arm) / arms + sweep, (360 * arm) / arms]),
  );
  // Drawn inwards, a step of every arm at a time, so that all of them stop together where they crowd.
  const steps = times(drawn[0]!.length, (step) => blue(drawn.map((arm) => arm[step]!)));
  return [blue([CENTRE], 48 + 8 * below(4)), ...steps];
}

function flower(below: Below): Groups {
  const petals = oneOf([5, 6, 7], below);
  const radius = 540 / petals - 8;
  const places = Math.floor((2 * Math.PI * radius) / 48);
  const hearts = around(petals, 340 - radius, 0);
  const rims = hearts.map((heart, petal) =>
    times(places, (place) => polar(heart, radius, 360 * (place / places + petal / petals) - 90)),
  );
  return [
    blue([CENTRE], 56),
    blue(hearts, 32 + 4 * below(4)),
    blue(rims.map((rim) => rim[0]!)),
    blue(rims.flatMap((rim) => rim.slice(1))),
    ...alternate(blue(around(2 * petals, 108, 0))),
  ];
}

function rainbow(below: Below): Groups {
  const gap = 62 + below(20);
  const y = 570 + below(30);
  const bows = times(4, (bow) => stripes(blue(arc(400, y, 345 - gap * bow, 180, 360)), 2));
  return [blue([[400, y - 10]], 64), ...bows.flat(), ...oneOf(BANDS, below)(800, below)];
}

/** How wide each outline is, from 0 to 1, at a height from -1 to 1. */
const OUTLINES: readonly ((height: number) => number)[] = [
  (height) => 1.05 - Math.abs(height),
  (height) => 0.3 + 0.7 * Math.abs(height),
  (height) => 0.55 + 0.45 * height,
  (height) => Math.sqrt(1.1 - height * height) * 0.9,
];

function lattice(below: Below): Groups {
  const outline = oneOf(OUTLINES, below);
  const gap = 60 + 2 * below(5);
  const places = rows(
    400,
    CENTRE[1] - 6 * gap * 0.87,
    gap,
    times(13, (row) => 11 + (row % 2)),
  ).filter(([x, y]) => Math.abs(x - 400) <= 365 * outline((y - CENTRE[1]) / (6 * gap * 0.87)));
  // Pegs at the same distance from the centre make a group, and they shrink towards the edge.
  const shellOf = ([x, y]: Point): number =>
    Math.round(Math.sqrt((x - 400) * (x - 400) + (y - CENTRE[1]) * (y - CENTRE[1])) / 12);
  return times(45, (shell) =>
    blue(
      places.filter((place) => shellOf(place) === shell),
      Math.max(18, 36 - 2 * (shell >> 2)),
    ),
  );
}

/** Each fills the field's width, and about 100 units above and below `y`. */
const BANDS: readonly ((y: number, below: Below) => Groups)[] = [
  function waves(y, below) {
    const [height, crests] = [oneOf([-32, 32], below), 1 + below(2)];
    return [-42, 42].flatMap((down) => stripes(blue(wave(y + down, height, crests)), 2));
  },
  function hoops(y, below) {
    const xs = [150, 400, 650];
    const hearts = xs.map((x): Point => [x, y]);
    return [blue(hearts, 32 + 8 * below(4)), ...alternate(blue(xs.flatMap((x) => ring(x, y, 84, 10))))];
  },
  function garlands(y, below) {
    const hang = oneOf([-1, 1], below);
    const xs = [155, 400, 645];
    const swags = xs.flatMap((x) => arc(x, y - 45 * hang, 100, 0, 180 * hang));
    return [
      blue(
        xs.map((x) => [x, y - 35 * hang]),
        44,
      ),
      blue(swags),
    ];
  },
  function chevrons(y, below) {
    const rise = oneOf([-50, 50], below);
    const chevron = (middle: number): Point[] =>
      line(60, middle + rise, 400, middle - rise, 740, middle + rise);
    return [-36, 36].flatMap((down) => stripes(blue(chevron(y + down)), 2));
  },
  function pebbles(y, below) {
    const sizes = oneOf(
      [
        [20, 34, 20],
        [30, 20, 30],
      ],
      below,
    );
    return sizes.map((size, row) => blue(rows(400, y + 64 * (row - 1), 80, [9 - (row % 2)]), size));
  },
  function chute(y, below) {
    return [
      mirror(block(130, y - 10, 170, 25 + below(15))),
      ...times(3, (row) => blue(rows(400, y - 55 + 55 * row, 62, [6 - row]), 26)),
      mirror(blue([[70, y + 60]], 40)),
    ];
  },
];

function bands(below: Below): Groups {
  const [outer, middle, other] = sample(BANDS, 3, below);
  return [outer!, middle!, oneOf([outer!, other!], below)].flatMap((band, index) =>
    band(330 + 240 * index, below),
  );
}

const BANDED: Motif = { nouns: ['Tide', 'Shore', 'Reef', 'Lagoon', 'Promenade', 'Cove'], draw: bands };

/** Bands vary the most, so they are in twice. */
export const MOTIFS: readonly Motif[] = [
  BANDED,
  BANDED,
  { nouns: ['Ripples', 'Compass', 'Urchin', 'Pearl'], draw: mandala },
  { nouns: ['Eddy', 'Pinwheel', 'Whirl'], draw: pinwheel },
  { nouns: ['Anemone', 'Blossom', 'Coral'], draw: flower },
  { nouns: ['Rainbow', 'Horizon', 'Dawn'], draw: rainbow },
  { nouns: ['Shoal', 'Net', 'Mosaic'], draw: lattice },
];
