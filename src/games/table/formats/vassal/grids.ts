// A board's grid, zones and named points. `mm` is the millimetres in one of the module's pixels.
import type { XmlElement } from '@rgrove/parse-xml';
import { t } from '../../../../core/language.ts';
import { boxRound } from '../../../../kits/hex/index.ts';
import {
  type Area,
  type Count,
  type Grid,
  LIMITS,
  type Numbering,
  type PlainBoard,
  type Size,
  type Spot,
} from '../../rules/table.ts';
import { classOf, colourIn, nameFrom, partsOf } from './elements.ts';
import type { LeftOut } from './left-out.ts';
import { numberIn } from './traits.ts';

export function markingsOf(
  board: XmlElement,
  size: Size,
  mm: number,
  leftOut: LeftOut,
): Pick<PlainBoard, 'grid' | 'areas' | 'spots'> {
  const [holder = board] = partsOf(board, 'ZonedGrid');
  const zones = partsOf(holder, 'Zone');
  const grid = gridIn(holder, size, mm, leftOut);
  const spots = [holder, ...zones].flatMap((each) => spotsIn(each, mm));
  return {
    ...(grid && { grid }),
    areas: leftOut.keep(
      t('Zones'),
      zones.flatMap((zone) => areaOf(zone, mm, leftOut)),
      LIMITS.areas,
    ),
    spots: leftOut.keep(t('Named points'), spots, LIMITS.areas),
  };
}

export function scaled(pixels: number, mm: number): number {
  return Math.max(-LIMITS.length, Math.min(LIMITS.length, Number((pixels * mm).toFixed(4))));
}

function areaOf(zone: XmlElement, mm: number, leftOut: LeftOut): Area[] {
  const { name, path = '', useParentGrid, locationFormat } = zone.attributes;
  const corners = path.split(';').map((corner) => corner.split(',').map((part) => numberIn(part)));
  if (corners.length < 3 || corners.length > LIMITS.corners) {
    leftOut.add(
      t('Zones with under 3 corners, or over {most}, were left out', { most: LIMITS.corners }),
      name ?? '',
    );
    return [];
  }
  const pixels = corners.map(([x = 0, y = 0]) => ({ x, y }));
  const grid = useParentGrid === 'true' ? 'board' : gridIn(zone, boxRound(pixels), mm, leftOut);
  const isUnnamed = typeof grid === 'object' && grid.numbering && locationFormat === '$gridLocation$';
  const outline = pixels.map(({ x, y }) => ({ x: scaled(x, mm), y: scaled(y, mm) }));
  return [{ name: isUnnamed ? '' : nameFrom(name), outline, ...(grid && { grid }) }];
}

function spotsIn(holder: XmlElement, mm: number): Spot[] {
  return partsOf(holder, 'RegionGrid').flatMap((regions) =>
    partsOf(regions, 'Region').map(({ attributes }) => ({
      name: nameFrom(attributes.name, t('Spot')),
      x: scaled(numberIn(attributes.originx), mm),
      y: scaled(numberIn(attributes.originy), mm),
      reach: regions.attributes.snapto === 'false' ? 1 : 12,
    })),
  );
}

/** `size` is that of the board or zone, in pixels. */
function gridIn(holder: XmlElement, size: Size, mm: number, leftOut: LeftOut): Grid | undefined {
  const [element] = partsOf(holder, 'HexGrid', 'SquareGrid');
  if (!element) return undefined;
  const { attributes } = element;
  const isHex = classOf(element) === 'HexGrid';
  const dy = numberIn(attributes.dy, isHex ? 64 : 48);
  const dx = numberIn(attributes.dx, isHex ? (dy * Math.sqrt(3)) / 2 : 48);
  const [x0, y0] = [numberIn(attributes.x0, isHex ? 0 : 24), numberIn(attributes.y0, isHex ? 32 : 24)];
  if (Math.min(dx, dy) * mm < 1) {
    leftOut.add(t('Grids of under a millimetre were left out'), holder.attributes.name ?? '');
    return undefined;
  }
  // A sideways grid is an upright one with x and y swapped, its origin too.
  const sideways = isHex && attributes.sideways === 'true';
  const [x, y, across, down] = (sideways ? [y0, x0, dy, dx] : [x0, y0, dx, dy]).map((length) =>
    scaled(length, mm),
  );
  // Where falling numbers begin. For hexes VASSAL divides each side by the other's step, and printed numbers follow it.
  const last = {
    h: Math.round(size.width / (isHex ? dy : dx)),
    v: Math.round(size.height / (isHex ? dx : dy)),
  };
  const [numbers] = partsOf(element, 'HexGridNumbering', 'SquareGridNumbering');
  const lattice = {
    x: x!,
    y: y!,
    dx: across!,
    dy: down!,
    ...(attributes.visible === 'true' && { lines: colourIn(attributes.color) ?? '#000000' }),
    ...(attributes.snapTo === 'false' && { loose: true }),
    ...(attributes.edgesLegal === 'true' && { edges: true }),
    ...(attributes.cornersLegal === 'true' && { corners: true }),
    ...(numbers && { numbering: numberingOf(numbers, isHex, sideways, last) }),
  };
  return isHex
    ? { type: 'hex', layout: { orientation: sideways ? 'pointy' : 'flat', parity: 'odd' }, ...lattice }
    : { type: 'square', ...lattice };
}

/** `h` and `v` mean the page's directions for which way numbers run, and the grid's own for how they are written. */
function numberingOf(
  { attributes }: XmlElement,
  isHex: boolean,
  sideways: boolean,
  last: Readonly<Record<'h' | 'v', number>>,
): Numbering {
  const count = (runs: 'h' | 'v', written: 'h' | 'v'): Count => {
    const descending = attributes[`${runs}Descend`] === 'true';
    const isLetters = attributes[`${written}Type`]?.startsWith('A');
    // VASSAL's A is 0.
    const start =
      numberIn(attributes[`${written}Off`], 1) + (descending ? last[runs] : 0) + (isLetters ? 1 : 0);
    return {
      style: isLetters ? 'doubled' : 'numbers',
      start: Math.max(-LIMITS.length, Math.min(LIMITS.length, Math.trunc(start))),
      descending,
      digits: Math.max(1, Math.min(6, Math.trunc(numberIn(attributes[`${written}Leading`], 1)) + 1)),
    };
  };
  const [column, row] = sideways ? [count('h', 'v'), count('v', 'h')] : [count('h', 'h'), count('v', 'v')];
  const [, first, between] =
    /^\$(row|column)\$([^$]{0,8})\$(?:row|column)\$$/.exec(attributes.locationFormat ?? '') ?? [];
  const hFirst = first ? first === 'column' : !attributes.first?.startsWith('V');
  const isStaggered = isHex && attributes.stagger !== 'false';
  return {
    first: hFirst === sideways ? 'row' : 'column',
    separator: between ?? attributes.sep?.slice(0, 8) ?? '',
    column,
    row,
    stagger: !isStaggered ? 0 : (sideways ? column : row).descending ? -1 : 1,
    slant: 0,
    shown: attributes.visible === 'true',
  };
}
