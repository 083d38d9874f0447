// How each symbol looks, from -20 to 20 across and down. A drawing is a list of parts, from the back to the front.
// A part is a tone, which a style turns into a colour, and then a path: SVG's M, L, H, V, Q and Z, and `O x y across
// down` for an oval.
import type { Settlement } from '../../document/fields.ts';
import type { SymbolId } from './set.ts';

/** The last three are not filled: a thin line, a thick one, and a thin one that shows on `dark`. */
export type Tone =
  | 'wall'
  | 'shade'
  | 'roof'
  | 'wood'
  | 'dark'
  | 'leaf'
  | 'water'
  | 'gold'
  | 'red'
  | 'white'
  | 'magic'
  | 'line'
  | 'bar'
  | 'glint';

function box(x: number, y: number, width: number, height: number): string {
  return `M${x} ${y}H${x + width}V${y + height}H${x}Z`;
}

function arch(middle: number, foot: number, width: number, height: number): string {
  const [left, right, top] = [middle - width / 2, middle + width / 2, foot - height];
  const spring = top + width / 2;
  return `M${left} ${foot}V${spring}Q${left} ${top} ${middle} ${top}Q${right} ${top} ${right} ${spring}V${foot}Z`;
}

/** From the left end of a wall's top to the right. */
function battlements(left: number, top: number, width: number, teeth: number): string {
  const step = width / (2 * teeth - 1);
  const edge = (_: unknown, at: number): string => `V${at % 2 ? top + 3 : top}H${left + (at + 1) * step}`;
  return Array.from({ length: 2 * teeth - 1 }, edge).join('');
}

function tower(middle: number, top: number, width: number, foot = 16): string {
  const [left, right] = [middle - width / 2, middle + width / 2];
  return `wall ${box(left, top + 6, width, foot - top - 6)}; shade ${box(right - width / 4, top + 6, width / 4, foot - top - 6)};
    wall M${left - 1.5} ${top + 6}${battlements(left - 1.5, top, width + 3, 3)}V${top + 6}Z;
    dark ${arch(middle - width / 10, top + 13, 1.6, 4)}`;
}

function flag(x: number, foot: number): string {
  return `line M${x} ${foot}V${foot - 8}; red M${x} ${foot - 8}L${x + 7} ${foot - 6}L${x} ${foot - 4}Z`;
}

/** With its gable to the left. `size` is about 1. */
function house(x: number, foot: number, size: number): string {
  const at = (across: number, up: number): string => `${x + across * size} ${foot - up * size}`;
  return `shade M${at(0, 0)}L${at(0, 11)}L${at(15, 11)}L${at(15, 0)}Z;
    wall M${at(-14, 0)}L${at(-14, 11)}L${at(-7, 21)}L${at(0, 11)}L${at(0, 0)}Z;
    roof M${at(-7, 21)}L${at(10, 21)}L${at(17, 10)}L${at(0.5, 10)}Z;
    dark ${arch(x - 7 * size, foot, 4 * size, 8 * size)}${box(x + 6 * size, foot - 7 * size, 3 * size, 3 * size)}`;
}

function ripples(y: number): string {
  return `line M-19 ${y}Q-15.8 ${y + 3.5} -12.6 ${y}Q-9.5 ${y + 3.5} -6.3 ${y}Q-3.1 ${y + 3.5} 0 ${y}Q3.1 ${y + 3.5} 6.3 ${y}Q9.5 ${y + 3.5} 12.6 ${y}Q15.8 ${y + 3.5} 19 ${y}`;
}

/** With so many points, the first of them upwards. */
function star(points: number, outer: number, inner: number, down = 0): string {
  const corners = Array.from({ length: 2 * points }, (_, at) => {
    const [reach, angle] = [at % 2 ? inner : outer, (at * Math.PI) / points];
    return `${(reach * Math.sin(angle)).toFixed(2)} ${(down - reach * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** A drawing, and then its image in an upright mirror. It may use only M, L, Q and Z. */
function mirrored(drawing: string): string {
  const image = drawing.replaceAll(
    /(-?[\d.]+) (-?[\d.]+)/g,
    (_, x: string, y: string) => `${-Number(x)} ${y}`,
  );
  return `${drawing}; ${image}`;
}

const ROCK = `wall M-20 15L-16 1L-11 -3L-7 -12L2 -15L10 -9L13 -2L17 2L20 15Z;
  shade M2 -15L10 -9L13 -2L17 2L20 15H11L9 2L5 -5Z`;

export const SETTLEMENT_ART: Readonly<Record<Settlement, string>> = {
  village: house(-1.5, 12, 1.25),
  town: `wall ${box(-3, -7, 9, 16)}; roof M-4.5 -7L1.5 -19L7.5 -7Z; dark ${arch(1.5, 0, 2, 4)}; ${house(10, 11, 0.6)}; ${house(-8, 14, 0.78)}`,
  city: `wall ${box(-2, -9, 7, 16)}; roof M-3.5 -9L1.5 -20L6.5 -9Z; ${house(-8, 4, 0.55)}; ${house(9, 5, 0.5)};
    wall M-15 15${battlements(-15, 3, 30, 6)}V15Z; ${tower(-15.5, -1, 6, 15)}; ${tower(15.5, -1, 6, 15)}; dark ${arch(0, 15, 5, 7)}`,
  capital: `${flag(0, -12)}; wall ${box(-5, -6, 10, 12)}; gold M-6.5 -5Q-6 -11 0 -13Q6 -11 6.5 -5Z; dark ${arch(0, 2, 2, 4)};
    wall ${box(-13, -3, 5, 10)}${box(8, -3, 5, 10)}; roof M-14.5 -3L-10.5 -12L-6.5 -3ZM6.5 -3L10.5 -12L14.5 -3Z;
    wall M-16 16${battlements(-16, 5, 32, 7)}V16Z; wall ${box(-19.5, 4, 6, 12)}${box(13.5, 4, 6, 12)};
    roof M-20.5 4L-16.5 -4L-12.5 4ZM12.5 4L16.5 -4L20.5 4Z; dark ${arch(0, 16, 5, 6.5)}`,
};

export const SYMBOL_ART: Readonly<Record<SymbolId, string>> = {
  castle: `${flag(0, -12)}; ${tower(0, -14, 10, 4)}; wall M-10 16${battlements(-10, 0, 20, 4)}V16Z;
    ${tower(-14, -7, 8)}; ${tower(14, -7, 8)}; dark ${arch(0, 16, 7, 9)}`,
  fort: `${flag(0, -12)}; wood ${box(-6, -6, 12, 12)}; roof M-9 -5L0 -13L9 -5Z;
    wood M-19 15V2L-16.3 -2L-13.6 2L-10.9 -2L-8.1 2L-5.4 -2L-2.7 2L0 -2L2.7 2L5.4 -2L8.1 2L10.9 -2L13.6 2L16.3 -2L19 2V15Z;
    line M-13.6 2V15M-8.1 2V15M8.1 2V15M13.6 2V15; dark ${box(-3.5, 6, 7, 9)}`,
  'star-fort': `shade M0 -20L6 -13L5 -10L8 -8L10 -10L19 -6L14 2L11 2L10 5L13 7L12 17L3 15L2 12H-2L-3 15L-12 17L-13 7L-10 5L-11 2H-14L-19 -6L-10 -10L-8 -8L-5 -10L-6 -13Z;
    wall M0 -9L8.5 -3L5.3 7.5H-5.3L-8.5 -3Z; red O0 0 2.6 2.6`,
  tower: `${tower(0, -18, 14, 17)}; dark ${arch(-1.5, 17, 5, 8)}; line M-7 2H-3M-1 5H3M-12 17H12`,
  watchtower: `bar M-6 -3L-10 18M6 -3L10 18; line M-7 0L8 8L-10 17M7 0L-8 8L10 17M-6 -12V-6M6 -12V-6;
    wood ${box(-8, -7, 16, 6)}; roof M-11 -12L0 -20L11 -12Z`,
  'wizard-tower': `wall M-8 18Q-4 6 -5 -6H5Q4 6 8 18Z; shade M2 -6H5Q4 6 8 18H3.5Z; wall M5 5L11 1V-4H5Z;
    magic M-9 -5Q-2 -11 0 -20Q2 -11 9 -5ZM6 -3L9.5 -11L13 -3Z; dark ${arch(-1, 18, 4, 7)}${arch(-1, 3, 2, 4.5)};
    gold M-13 -19L-11.7 -15.3L-8 -14L-11.7 -12.7L-13 -9L-14.3 -12.7L-18 -14L-14.3 -15.3Z`,
  gate: `wall M-10 16${battlements(-10, -8, 20, 4)}V16Z; ${tower(-13.5, -14, 9)}; ${tower(13.5, -14, 9)};
    dark ${arch(0, 16, 12, 16)}; glint M-2 2V11M2 2V11M-5 5H5M-5 9H5`,
  palace: `${flag(0, -12)}; gold M-7 -3Q-7 -12 0 -13Q7 -12 7 -3Z; wall ${box(-19, 4, 38, 11)};
    roof M-20 4L-17 -2H17L20 4Z; wall M-8 15V-1L0 -5L8 -1V15Z;
    dark ${arch(0, 15, 5, 10)}${box(-16.5, 8, 1.4, 3.5)}${box(-12, 8, 1.4, 3.5)}${box(10.6, 8, 1.4, 3.5)}${box(15.1, 8, 1.4, 3.5)}`,
  ruin: `wall M-16 15V-15H-12V-11H-8L-7 -6L-3 -4V0L2 1L3 5H7V-3L11 -7L14 -4V15Z; shade M10.5 -6.5L14 -4V15H10.5Z;
    dark ${arch(-10.5, 0, 2.6, 6)}${arch(-2, 15, 6, 9)}; line M-16 5H-11M-13 9H-8M4 9H8; shade M13 16L15 11L19 12L20 16ZM-20 16L-19 12H-14L-13 16Z`,
  camp: `shade M2 8L11 -8L20 8Z; ${flag(-4, -11)}; white M-19 15Q-9 3 -4 -12Q1 3 12 15Z; dark M-9 15Q-5 9 -4 1Q-3 9 1 15Z`,
  bunker: `shade M-17 10V1Q-16 -9 0 -9Q16 -9 17 1V10Z; wall M-17 0Q-16 -9 0 -9Q16 -9 17 0Z; dark ${box(-10, 3, 20, 3)};
    leaf M-20 14Q-17 7 -10 10H10Q17 7 20 14Z`,

  house: `wall ${box(5, -15, 4, 8)}; ${house(-1, 14, 1.12)}`,
  huts: `wall ${box(3, -4, 14, 9)}; gold M0 -3L10 -16L20 -3Q10 0 0 -3Z; wall ${box(-16, 4, 19, 11)};
    gold M-20 5L-6.5 -11L7 5Q-6.5 9 -20 5Z; dark ${arch(-6.5, 15, 4, 6)}; line M-8 -5L-12 3M-5 -5L-2 3`,
  farm: `gold M-20 17L-14 5H14L20 17Z; line M-8 5L-12 17M-3 5L-4 17M3 5L4 17M8 5L12 17; wall ${arch(10, 5, 8, 20)};
    red M-13 5V-7L-10 -13L-3.5 -17L3 -13L6 -7V5Z; white ${box(-8, -4, 9, 9)}; line M-8 -4L1 5M1 -4L-8 5`,
  inn: `bar M7 -4H13Q16 -4 16 0V5Q16 9 12 9H7; wood M-12 -9H8L9 16H-13Z; line M-12 -1H8M-12.5 11H8.5M-5 -1V11M1 -1V11;
    white M-13 -6Q-18 -12 -10 -14Q-7 -20 -1 -16Q5 -19 8 -13Q13 -9 8 -6Q4 -4 1 -7Q-1 -1 -5 -6Q-9 -4 -13 -6Z`,
  mill: `wall M-9 18L-5 -5H5L9 18Z; shade M2 -5H5L9 18H4Z; roof M-6 -4Q0 -15 6 -4Z; dark ${arch(-1, 18, 4, 7)};
    ${mirrored('white M3 -8L14 -19L18 -15L7 -5ZM3 -2L14 9L18 5L7 -5Z; bar M14 -19L-14 9')}`,
  watermill: `${house(3, 11, 1)}; wood O-9 6 9.5 9.5; line O-9 6 6 6M-18 6H0M-9 -3V15M-15.5 -0.5L-2.5 12.5M-15.5 12.5L-2.5 -0.5; ${ripples(16)}`,
  mine: `${mirrored('wood M-16 14L-13 17L11 -8L8 -11Z')}; shade M-3 -18Q16 -18 18 3Q9 -8 -3 -18Z;
    shade M-19 -6L-7 -18L-1 -12L-13 0Z`,
  quarry: `wall ${box(-18, 3, 14, 12)}${box(-1, 3, 14, 12)}${box(-10, -9, 14, 12)}; white M-10 -9L-5 -14H9L4 -9ZM4 3L9 -2H18L13 3ZM-18 3L-13 -2H-10V3Z;
    shade M4 -9L9 -14V-2L4 3ZM13 3L18 -2V10L13 15Z`,
  timber: `wood O-12 9 6 6O0 9 6 6O12 9 6 6O-6 -1.5 6 6O6 -1.5 6 6O0 -12 6 6; line O-12 9 2 2O0 9 2 2O12 9 2 2O-6 -1.5 2 2O6 -1.5 2 2O0 -12 2 2`,
  forge: `shade M-20 -6H-8V-8H17V-2Q7 -1 7 4Q7 9 13 10V15H-9V10Q-3 9 -3 4Q-3 1 -8 0Q-16 0 -20 -6Z; line M-8 -4H16M-4 -12L-7 -16M3 -12V-18M10 -12L13 -16`,
  market: `bar M-14 -4V8M14 -4V8; gold O-7 4 3 3O7 4 3 3; leaf O0 4 3 3; wood ${box(-16, 6, 32, 9)};
    white M-14 -15H14L19 -5Q15 -1 11.4 -5Q7.6 -1 3.8 -5Q0 -1 -3.8 -5Q-7.6 -1 -11.4 -5Q-15 -1 -19 -5Z;
    red M-2.8 -15H2.8L3.8 -5Q0 -1 -3.8 -5Z; ${mirrored('red M8.4 -15L14 -15L19 -5Q15 -1 11.4 -5Z')}`,
  vineyard: `bar M0 -8Q0 -15 -5 -18; leaf M0 -11Q4 -21 15 -16Q11 -7 0 -11Z; magic O0 14 4.2 4.2; magic O-4.5 8 4.2 4.2O4.5 8 4.2 4.2;
    magic O-8.5 1 4.2 4.2O0 1 4.2 4.2O8.5 1 4.2 4.2; magic O-4.5 -5.5 4.2 4.2O4.5 -5.5 4.2 4.2`,
  well: `bar M-9 -8V5M9 -8V5; line M0 -8V-2; wood ${box(-2.5, -3, 5, 4)}; roof M-15 -8L-8 -17H8L15 -8Z;
    wall M-12 5H12V15Q0 20 -12 15Z; line M-12 10.5Q0 14 12 10.5M-4 5V12M5 5V12M0 12.5V17`,
  factory: `white M12 -14Q8 -20 2 -17Q-3 -21 -8 -17Q-4 -12 2 -14Q7 -11 12 -14Z; red M10 15L11 -12H16L17 15Z;
    shade M-18 15V2L-9 -5V2L0 -5V2L9 -5V2H18V15Z; dark ${box(-14, 7, 3, 3)}${box(-6, 7, 3, 3)}${box(2, 7, 3, 3)}${box(10, 7, 3, 3)}`,
  oil: `dark M0 -12Q-9 -13 -8 -18Q-3 -20 0 -16Q3 -20 8 -18Q9 -13 0 -12Z; white M-10 16L-2.5 -10H2.5L10 16Z;
    line M-3 -9L5 -2L-7 6L10 16M3 -9L-5 -2L7 6L-10 16; bar M-10 16L-2.5 -10H2.5L10 16M-14 17H14`,

  temple: `dark ${box(-13, -5, 26, 16)}; white ${box(-15, -5, 4.5, 16)}${box(-6.5, -5, 4.5, 16)}${box(2, -5, 4.5, 16)}${box(10.5, -5, 4.5, 16)};
    wall M-18 -4V-8L0 -17L18 -8V-4Z; line M-18 -8H18; wall ${box(-18, 11, 36, 4)}`,
  church: `shade ${box(-4, 5, 21, 12)}; roof M-4 -3H14L19 6H-4Z; wall ${box(-15, -3, 11, 20)}; roof M-16.5 -3L-9.5 -14L-2.5 -3Z;
    line M-9.5 -14V-20M-12 -17.5H-7; dark ${arch(-9.5, 17, 4, 7)}${arch(-9.5, 5, 2, 4)}${arch(3, 13, 2, 4)}${arch(10, 13, 2, 4)}`,
  monastery: `wall ${box(-19, 5, 38, 11)}; roof M-20 5L-17 -1H17L20 5Z; wall M-7 16V-6L-4 -8V-11L0 -14L4 -11V-8L7 -6V16Z; line M0 -14V-20M-2.5 -17.5H2.5;
    dark ${arch(0, 16, 5, 9)}${arch(0, -3, 2.5, 5)}${arch(-15.5, 16, 2.2, 6)}${arch(-10.5, 16, 2.2, 6)}${arch(10.5, 16, 2.2, 6)}${arch(15.5, 16, 2.2, 6)}`,
  mosque: `line M-4 -12V-17; gold M-13 3Q-17 -6 -4 -13Q9 -6 5 3Z; wall ${box(-17, 3, 26, 13)}; wall ${box(12, -11, 5, 27)}; gold M11.5 -11L14.5 -20L17.5 -11Z;
    bar M11 -4H18; dark ${arch(-4, 16, 5, 9)}${arch(-12, 12, 2, 4)}${arch(4, 12, 2, 4)}`,
  pagoda: `line M0 -15V-20; wall ${box(-9, 8, 18, 9)}${box(-7, -2, 14, 8)}${box(-5, -10, 10, 7)}; dark ${box(-2, 12, 4, 5)};
    roof M-17 6Q-10 7 -6 3H6Q10 7 17 6L14 9H-14ZM-14 -4Q-8 -3 -4 -6H4Q8 -3 14 -4L11 -1H-11ZM-11 -13Q-4 -12 0 -17Q4 -12 11 -13L8 -10H-8Z`,
  shrine: `${mirrored('red M-12 17L-10.5 -10L-7 -10L-8 17Z')}; red ${box(-15, -4, 30, 3.2)}${box(-1.5, -10, 3, 6)}; dark M-19 -16Q0 -11 19 -16L16 -10Q0 -8 -16 -10Z`,
  stones: `leaf O0 12 20 5; shade M-19 10L-18 -1L-14 -3L-13 10ZM13 10L14 -4L18 -1L19 10Z; wall M-10 14L-9 -8H-3L-2.5 14ZM3 14L3.5 -8H9L10.5 14Z; wall M-12 -8L-11 -14L11 -15L12 -8Z`,
  monument: `wall M-5.5 10L-3.5 -14L0 -20L3.5 -14L5.5 10Z; shade M0 -20L3.5 -14L5.5 10H1Z; wall ${box(-8, 10, 16, 4)}${box(-11, 14, 22, 4)}`,
  pyramid: `gold M-20 12L0 -15L6 16Z; shade M0 -15L20 10L6 16Z; line M-14 4L4 6.5M-9.5 -2L2.5 -1M-5 -8H1`,
  graveyard: `shade M7 12V-4H2V-9H7V-15H12V-9H17V-4H12V12Z; wall ${arch(-8, 13, 16, 22)}; line M-8 -4V6M-11.5 -0.5H-4.5; leaf M-20 16Q-14 10 -4 13Q10 8 20 16Z`,
  barrow: `leaf M-20 13Q-13 -11 0 -11Q13 -11 20 13Z; dark ${box(-4, 3, 8, 10)}; wall ${box(-8, 2, 4, 12)}${box(4, 2, 4, 12)}; wall ${box(-10, -2, 20, 4.5)}`,

  port: `line O0 -15 3.6 3.6; dark M-1.3 -11H1.3V-8H8V-5.5H1.3V13Q9 12 12 6L9 5L16 0L17 9L14.5 7.5Q11 16 0 18.5Q-11 16 -14.5 7.5L-17 9L-16 0L-9 5L-12 6Q-9 12 -1.3 13V-5.5H-8V-8H-1.3Z`,
  lighthouse: `${mirrored('gold M6 -12L19 -17L19 -7Z')}; white M-8 16L-4.5 -8H4.5L8 16Z; red M-5.2 -3H5.2L6 2H-6ZM-6.7 7H6.7L7.4 12H-7.4Z;
    gold ${box(-3.5, -14, 7, 6)}; roof M-5.5 -14L0 -19.5L5.5 -14Z; bar M-6 -8H6; shade M-13 19L-10 15H10L13 19Z`,
  ship: `${flag(-1, -12)}; line M-1 -12V8M4 -12L19 3; white M-11 -12H7Q11 -4 7 4H-11Q-7 -4 -11 -12Z; wood M-19 2H-12L-10 7H10L20 3Q16 15 9 15H-11Q-17 12 -19 2Z; ${ripples(15)}`,
  boat: `bar M9 -14L-1 3; wood M-19 -3Q0 3 19 -3Q15 9 8 9H-8Q-15 9 -19 -3Z; line M-15 3Q0 7 15 3; ${ripples(10)}`,
  shipwreck: `bar M0 4L9 -17M-1 -15L15 -8; white M0 -14L14 -8L11 -1L8 -4L5 0L2 -5L-3 -5Z; wood M-19 -6L-12 -3L-11 1L13 11L-11 13Q-19 6 -19 -6Z; line M-16 3L0 11; ${ripples(12)}; ${ripples(17)}`,
  bridge: `water M-12 6H12V14H-12Z; wall M-20 12V-3Q0 -14 20 -3V12H11Q10 0 0 0Q-10 0 -11 12Z; line M-20 1Q0 -10 20 1M0 -4.5V0M-8 -3.5L-6 1.5M8 -3.5L6 1.5M-15 2L-10 6M15 2L10 6`,
  ford: `water M-10 -17Q-4 -8 -10 0Q-15 8 -9 17H11Q5 8 10 0Q16 -8 10 -17Z; wall O-15 2 4 3.2O-5 0 4 3.2O5 1 4 3.2O15 -1 4 3.2; line M-3 -10Q0 -8 5 -10M-5 10Q-1 12 3 10`,
  pass: `${mirrored('wall M-20 12L-13 -14L-8 -6L-3 12Z; shade M-13 -14L-8 -6L-3 12L-10 12Z')}; red M0 -12L4 -5H1.2V2H-1.2V-5H-4Z; line M0 7V9M0 13V16`,
  signpost: `wood ${box(-2, -18, 4, 35)}; wall M-9 -15H11L17 -10.5L11 -6H-9ZM9 -3H-11L-17 1.5L-11 6H9Z; line M-5 -10.5H9M-9 1.5H5M-8 17H8`,
  station: `white O-8 -16 4.5 3; dark M-13 -11H-6L-8 -3H-11Z; shade M-14 -3H5V8H-14Q-19 2 -14 -3Z; red ${box(4, -10, 13, 18)}; white ${box(7.5, -7, 6, 5)}; bar M2 -11H19M-19 16.5H19;
    wall O-11 11 4 4O-2 11 4 4O10 9.5 5.5 5.5`,
  airfield: `shade M0 -19Q3 -18 3 -7L19 2V6L3 2L2 12L7 16V18.5L0 17L-7 18.5V16L-2 12L-3 2L-19 6V2L-3 -7Q-3 -18 0 -19Z`,

  cave: `${ROCK}; dark M-10 15L-8 3L-2 -3L4 1L8 15Z`,
  volcano: `white M-2 -9Q-9 -12 -5 -16Q-3 -21 3 -18Q10 -21 12 -16Q13 -11 6 -12Q4 -10 2 -9Z; wall M-20 17Q-9 7 -5 -6H5Q9 7 20 17Z; shade M2 -6H5Q9 7 20 17H7Z;
    red M-5 -6H5L7 0L4 -1L3 8L0 1L-3 4L-4 -1L-7 0Z`,
  peak: `wall M-20 16L-10 0L-7 -1L0 -18L8 -4L11 -3L20 16Z; shade M0 -18L8 -4L11 -3L20 16H4L1 7L4 0Z; white M0 -18L7 -6L3 -7L1 -2L-2 -7L-6 -3.5Z`,
  crater: `wall M-20 10L-14 -3H14L20 10Q0 17 -20 10Z; shade O0 -3 14 6; dark O1 -1.5 9.5 3.5; line M-10 4L-13 10M-3 6L-4 11M5 6L6 11M11 4L14 9`,
  oasis: `water O2 13 17 5; wood M-10 12Q-9 0 -3 -9L-1 -8Q-5 1 -5 12Z;
    leaf M-2 -9Q-11 -11 -17 -2Q-16 -16 -2 -11Q-6 -16 -13 -17Q-3 -22 -1 -12Q4 -21 13 -16Q5 -15 1 -11Q14 -14 15 -1Q9 -9 0 -9Q6 -5 5 2Q2 -5 -2 -9Z`,
  waterfall: `${mirrored('shade M-19 12L-17 -10L-12 -15L-6 -14L-6 12Z')}; water M-7 -14Q0 -16 7 -14L8 12H-8Z; line M-3 -10V2M3 -6V6;
    white M-14 16Q-17 9 -9 9Q-6 4 -2 8Q3 3 7 9Q17 7 14 16Z`,
  spring: `water O0 12 17 5.5; water M-2 12Q-1 -4 -8 -6Q-12 -6 -14 0Q-16 -12 -7 -12Q-4 -12 -3 -9Q-4 -19 0 -19Q4 -19 3 -9Q4 -12 7 -12Q16 -12 14 0Q12 -6 8 -6Q1 -4 2 12Z`,
  whirlpool: `water O0 0 18 15; bar M1 1Q-3 2 -3 -1Q-2 -5 3 -4Q8 -2 7 2Q4 8 -3 6Q-10 4 -9 -3Q-6 -11 4 -10Q14 -7 13 3`,
  reef: `shade M-18 9L-13 -2L-8 9ZM7 9L13 -5L18 9Z; wall M-9 10L-5 -5L-1 -13L4 -3L8 10Z; shade M-1 -13L4 -3L8 10H1Z; ${ripples(10)}; ${ripples(15)}`,
  fish: `water M-5 -7L3 -13L6 -5Z; water M-19 0Q-6 -16 10 -2L19 -9Q16 0 19 9L10 2Q-6 16 -19 0Z; line M-8 -6Q-4 0 -8 6; dark O-12.5 -1 0.8 0.8`,
  tree: `wood M-9 18Q-3 14 -3 2H3Q3 14 9 18Z; leaf M-11 5Q-21 3 -17 -6Q-18 -14 -9 -14Q-6 -21 2 -18Q10 -20 12 -12Q21 -10 17 -2Q18 6 9 5Q0 10 -11 5Z;
    line M-10 -3Q-7 1 -3 -1M3 -9Q7 -7 9 -9M4 0Q8 2 11 -2`,
  'dead-tree': `dark M-7 18Q-2 13 -3 3L-11 -3L-17 -3L-11 -5L-13 -13L-9 -5L-2 -1L-1 -10L-5 -18L1 -11L6 -18L2 -8V0L9 -5L11 -13V-6L17 -8L10 -3L3 5Q2 13 8 18Z`,
  mushrooms: `white M9 16L10 6H14L15 16Z; gold M4 7Q12 -7 20 7Z; white M-10 16L-8 -2H-2L0 16Z; red M-19 -1Q-16 -16 -5 -16Q6 -16 9 -1Q-5 2 -19 -1Z; white O-10 -6 2 2O-3 -11 2 2O2 -4.5 2 2`,
  crystals: `magic M-4 16L-16 2L-17 -7L-9 -3L0 14ZM3 16L9 -3L17 -8L17 2L7 16Z; water M-4 16L-6 -10L0 -19L6 -10L4 16Z; line M0 -19V16M-6 -10L0 -7L6 -10M-11 16H12`,

  battle: mirrored(
    'white M17 -18L16 -11L-7 10L-10 7L10 -17Z; bar M-9 9L-15 15; gold M-14 3L-12 1L-1 12L-3 14ZM-19 16L-16 13L-13 16L-16 19Z',
  ),
  cannon: `wood M-2 2L-19 13L-17 16L2 8Z; dark M-13 -1L16 -13L18 -7L-10 7Q-16 6 -13 -1Z; wood O1 7 9 9; line M-8 7H10M1 -2V16M-5.3 0.7L7.3 13.3M-5.3 13.3L7.3 0.7; dark O1 7 1.5 1.5`,
  lair: `${ROCK}; dark M-14 15Q-13 -5 -1 -6Q12 -5 13 15Z; ${mirrored('gold M-10 0L-1 4Q-8 9 -10 0Z')}; ${mirrored('white M-8 15L-6 9L-3 15Z')}`,
  dungeon: `wall ${arch(0, 16, 32, 32)}; dark ${arch(0, 16, 19, 25)}; line M0 -16V-9M-11 -12L-7 -7M11 -12L7 -7M-16 -1H-10M16 -1H10M-16 8H-10M16 8H10; glint M-7 13H7M-5 8.5H5M-3 4.5H3`,
  dragon: `red M-1 3L-3 -12L6 -19Q7 -13 14 -13Q12 -8 18 -5Q11 -4 9 4Z;
    red M-20 -7L-15 -12L-11 -13L-7 -17L-8 -11Q-4 -7 -6 -1Q2 -3 9 4Q15 9 17 3L15 2L20 -2L20 5Q18 14 8 10L9 16H3L5 14L3 10H-3L-4 16H-10L-7 14L-7 8Q-14 3 -11 -6L-13 -7L-17 -4L-16 -7Z; line M-3 -12L13 -12M-3 -12L14 -4`,
  serpent: `leaf M-15 11Q-16 1 -11 -7L-18 -6L-20 -10L-13 -15L-8 -15L-4 -18L-5 -12Q-3 -8 -7 -1Q-10 5 -9 11ZM-5 11Q-5 -3 3 -3Q11 -3 11 11H6Q6 3 3 3Q0 3 0 11ZM13 11Q17 5 15 -4Q22 3 18 11Z; dark O-12 -11.5 0.6 0.6; ${ripples(11)}`,
  skull: `white M-8 17V10Q-16 8 -15 -3Q-14 -17 0 -17Q14 -17 15 -3Q16 8 8 10V17Z; dark O-6.5 -1 3.6 4O6.5 -1 3.6 4M0 4L2 8H-2Z; line M-3 12V17M3 12V17`,
  web: `white M0 -17Q4 -10 12 -12Q10 -4 17 0Q10 4 12 12Q4 10 0 17Q-4 10 -12 12Q-10 4 -17 0Q-10 -4 -12 -12Q-4 -10 0 -17Z;
    line M0 -20V20M-20 0H20M-14 -14L14 14M-14 14L14 -14M0 -9Q2 -5 6.4 -6.4Q5 -2 9 0Q5 2 6.4 6.4Q2 5 0 9Q-2 5 -6.4 6.4Q-5 2 -9 0Q-5 -2 -6.4 -6.4Q-2 -5 0 -9`,
  tracks: `dark M0 0Q5 0 8 6Q14 15 6 15Q0 13 -6 15Q-14 15 -8 6Q-5 0 0 0ZO-13 -1 3 4.5O-5.5 -10 3.3 5O5.5 -10 3.3 5O13 -1 3 4.5`,
  portal: `wall O0 -1 14 18; magic O0 -1 9.5 13.5; glint M0 0Q-3 -1 -1 -4Q4 -6 4 1Q2 8 -3 5Q-8 -1 -4 -8; shade ${box(-15, 14, 30, 4)}`,
  fire: `red M-7 12Q-17 3 -8 -8Q-8 -3 -5 -3Q-7 -13 2 -20Q1 -11 7 -7Q9 -9 9 -11Q18 4 7 12Z; gold M-3 12Q-8 6 0 -4Q9 6 3 12Z; ${mirrored('wood M-14 15L13 9L14 12L-13 18Z')}`,

  treasure: `wood M-17 15V-3Q-17 -13 -9 -13H9Q17 -13 17 -3V15Z; gold ${box(-12, -13, 4, 28)}${box(8, -13, 4, 28)}; line M-17 -1H17; gold ${box(-3.5, -4, 7, 9)}; line M0 -0.5V2`,
  star: `gold ${star(5, 19, 8, 1.5)}`,
  flag: `red M-10 -16Q-3 -20 3 -16Q10 -12 17 -16V1Q10 5 3 1Q-3 -3 -10 1Z; bar M-11 -18V18`,
  crown: `gold M-14 13L-18 -8L-8 1L0 -13L8 1L18 -8L14 13Z; line M-15 8H15; red O-17.5 -9 2.2 2.2O0 -14 2.2 2.2O17.5 -9 2.2 2.2`,
  shield: `white M-15 -16H15V-2Q15 12 0 19Q-15 12 -15 -2Z; red M-15 -16H0V-1H-15ZM0 -1H15Q14 12 0 19Z`,
  key: `gold M-5 -2H19V9H15V5H12V9H8V2.5H-5Z; gold O-11 0 8 8; white O-11 0 3.2 3.2`,
  question: `white O0 0 17 17; bar M-6 -5Q-6 -11 0 -11Q6 -11 6 -5.5Q6 -2 2 -0.5Q0 1 0 4; dark O0 10 1.4 1.4`,
  warning: `gold M0 -18L19 15H-19Z; bar M0 -6V4; dark O0 10 1.2 1.2`,
  cross: `red M-11 -16L0 -5L11 -16L16 -11L5 0L16 11L11 16L0 5L-11 16L-16 11L-5 0L-16 -11Z`,
  target: `red O0 0 17 17; white O0 0 11.5 11.5; red O0 0 5.5 5.5`,
  compass: `white O0 0 12 12; white ${star(4, 20, 5.5)}; dark M0 0L20 0L3.9 3.9ZM0 0L0 20L-3.9 3.9ZM0 0L-20 0L-3.9 -3.9Z; red M0 0L0 -20L3.9 -3.9Z`,
  party: `red M-12 17Q-12 11 -7 10Q-3 3 -3 -5H3Q3 3 7 10Q12 11 12 17Z; red O0 -11 6.5 6.5; gold ${box(-7, -5, 14, 3)}`,
};
