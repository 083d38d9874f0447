// Text Mapper's text: a line for each hex, and paths from centre to centre.
import { BadInput, quote } from '../../core/bad-input.ts';
import { phrase, t } from '../../core/language.ts';
import {
  type Bounds,
  boundsOfSize,
  contains,
  type Hex,
  hexKey,
  hexOfKey,
  type Layout,
  layoutFromTopLeft,
  neighbour,
  sameHex,
  sideBetween,
  sidesAlong,
  sizeOf,
} from '../../kits/hex/index.ts';
import { homeOfField } from '../document/fields.ts';
import { checkMapSize, LONGEST_SIDE } from '../document/meta.ts';
import { COMMON_TERRAINS } from '../document/terrain.ts';
import { Findings, type ForeignMap, type Meaning } from './common/foreign-map.ts';
import { guessFrom } from './common/guess.ts';
import { type HexLine, parseLine, type PathLine, type LevelledHex } from './text-mapper-lines.ts';

/** NW, N, NE, SE, S, SW: the order in which Text Mapper breaks a tie between steps. */
const STEPS = [5, 0, 1, 2, 3, 4] as const;
const MOST_STEPS = 200_000;
const MOST_LINES = 500_000;
const LONGEST_LINE = 20_000;
/** The usual libraries fill a hex with these, under its other types. */
const BACKGROUND = /^((light|dark|blue)-)?(green|gr[ae]y|white|soil)$|^(dust|sand|rock|water|ocean|empty)$/;
/** Drawn on one of a hex's sides, or pointing to it. They say nothing of the hex itself. */
const EDGE_MARK = /^cliffs?$|^(cliff|wall|arrow)-?[0-5]$/;
/** Small pictures that are a hex's terrain only where it has no other: "mountain cave" is a mountain. */
const LANDMARK = /^(cave|cavern|dungeon|wall|oasis|boat|ship)s?$/;

type Numbered<T> = T & { readonly line: number };
/** What the lines of one hex add up to. */
type Entry = { types: Set<string>; labels: Set<string>; paths: Set<string>; pairs: Map<string, string> };

/** Undefined if no line is a hex. */
export function readTextMapper(text: string, title: string): ForeignMap | undefined {
  const found = new Findings();
  const { hexes, paths, theirs } = statementsOf(text, found);
  if (hexes.length === 0) return undefined;
  const { layout, bounds, locate } = arrange(hexes, theirs, found);
  const entries = new Map<number, Entry>();
  const entryAt = (hex: Hex): Entry => {
    const key = hexKey(hex);
    if (!entries.has(key))
      entries.set(key, { types: new Set(), labels: new Set(), paths: new Set(), pairs: new Map() });
    return entries.get(key)!;
  };
  for (const { place, types, labels, pairs } of hexes) {
    const hex = locate(place)!;
    const entry = entryAt(hex);
    for (const type of types.length > 0 ? types : ['empty']) entry.types.add(type);
    for (const label of labels) entry.labels.add(label);
    for (const [key, value] of pairs) {
      if (entry.pairs.has(key)) found.tally(t('Values that a later one with the same key replaces'));
      entry.pairs.set(key, value);
    }
  }
  let steps = 0;
  for (const { via, type, label, line } of paths) {
    const waypoints = via.map(locate).filter((hex) => hex !== undefined);
    if (waypoints.length < via.length) {
      found.skip(t('Line {line}: the path goes far outside the map', { line }));
      continue;
    }
    const route = routeOf(layout, waypoints, MOST_STEPS - steps);
    steps += route.length;
    if (!route.every((hex) => contains(bounds, hex)))
      found.skip(t('Line {line}: the path leaves the map. Grow the map to see the rest', { line }));
    if (!lay(found, layout, route, type)) for (const hex of route) entryAt(hex).paths.add(type);
    if (label) entryAt(route[route.length >> 1]!).labels.add(label);
  }
  record(found, entries);
  return {
    format: 'Text Mapper',
    ours: false,
    title,
    layout,
    bounds,
    terrains: COMMON_TERRAINS,
    ...found.result(),
  };
}

function statementsOf(
  text: string,
  found: Findings,
): { hexes: HexLine[]; paths: Numbered<PathLine>[]; theirs: Layout } {
  let theirs: Layout = { orientation: 'flat', parity: 'even' };
  const hexes: HexLine[] = [];
  const paths: Numbered<PathLine>[] = [];
  const lines = text.split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES)
    throw new BadInput(phrase('it is past the limit of {most} lines', { most: MOST_LINES }));
  for (const [index, content] of lines.entries()) {
    const line = index + 1;
    if (content.length > LONGEST_LINE) {
      found.skip(t('Line {line}: it is past the limit of {most} characters', { line, most: LONGEST_LINE }));
      continue;
    }
    const statement = parseLine(content);
    if (!statement) continue;
    const unclosed = 'unclosed' in statement && statement.unclosed;
    const unfinished = unclosed || (hexes.length > 0 && /^[\d.-]+ ?$/.test(content));
    if (unfinished && line === lines.length)
      throw new BadInput(phrase('line {line}: it is cut off before the end', { line }));
    if (unclosed)
      found.skip(t('Line {line}: the label has no closing quotation mark, so it runs to the end', { line }));
    if (statement.kind === 'hex' && isOutOfReach(statement.place, hexes[0]?.place))
      throw new BadInput(
        phrase('line {line}: its hex takes the map past the limit of {longestSide}×{longestSide}', {
          line,
          longestSide: LONGEST_SIDE,
        }),
      );
    if (statement.kind === 'hex') hexes.push(statement);
    else if (statement.kind === 'path') paths.push({ ...statement, line });
    else if (statement.kind === 'option') theirs = withOption(theirs, statement, line, found);
    else if (statement.kind === 'block') {
      if (hexes.length > 0)
        throw new BadInput(phrase('line {line}: a second map begins. Put each in its own file', { line }));
    } else if (statement.kind === 'appearance')
      found.skip(t('Line {line}: SVG and styles are not imported', { line }));
    else if (statement.kind !== 'include')
      found.skip(t('Line {line}: {name} is not understood', { line, name: quote(content.trim()) }));
    // Nothing else in the text tells squares from hexes.
    else if (/(^|\/)gridmapper\.txt$/.test(statement.name))
      throw new BadInput(
        phrase("line {line}: Gridmapper's dungeons have a square grid, and only hex maps can be imported", {
          line,
        }),
      );
    else found.skip(t('Line {line}: the include {name} is not read', { line, name: quote(statement.name) }));
  }
  return { hexes, paths, theirs };
}

/** Options come from Text Mapper's plug-ins for Obsidian, and hold for the whole map wherever they stand. */
function withOption(
  layout: Layout,
  { name, value }: { name: string; value: string },
  line: number,
  found: Findings,
): Layout {
  if (name === 'horizontal') return { ...layout, orientation: 'pointy' };
  if (name === 'swap-even-odd') return { ...layout, parity: 'odd' };
  if (name !== 'map-type')
    found.skip(t('Line {line}: the option {name} is not imported', { line, name: quote(name) }));
  else if (value !== 'hex')
    throw new BadInput(
      phrase('line {line}: its map type is {value}, and only hex maps can be imported', {
        line,
        value: quote(value),
      }),
    );
  return layout;
}

/** Refuses most maps that are too large long before their last line. */
function isOutOfReach({ x, y, level }: LevelledHex, first: LevelledHex | undefined): boolean {
  if (!first) return false;
  return Math.max(Math.abs(x - first.x), level === first.level ? Math.abs(y - first.y) : 0) >= LONGEST_SIDE;
}

/** Puts the top left hex at 0,0, and each level under the one before with an empty row between. */
function arrange(
  hexes: readonly HexLine[],
  theirs: Layout,
  found: Findings,
): { layout: Layout; bounds: Bounds; locate: (place: LevelledHex) => Hex | undefined } {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  const levels = new Map<number, { top: number; bottom: number; shift: number }>();
  for (const { place } of hexes) {
    const { top = place.y, bottom = place.y } = levels.get(place.level) ?? {};
    levels.set(place.level, { top: Math.min(top, place.y), bottom: Math.max(bottom, place.y), shift: 0 });
    box.left = Math.min(box.left, place.x);
    box.right = Math.max(box.right, place.x);
  }
  let nextRow = 0;
  for (const [, level] of [...levels].toSorted(([a], [b]) => a - b)) {
    if (nextRow === 0) box.top = level.top;
    // A row that was shifted must stay so.
    if (theirs.orientation === 'pointy') nextRow += (nextRow + box.top - level.top) & 1;
    level.shift = nextRow - level.top;
    nextRow += level.bottom - level.top + 2;
  }
  const [columns, rows] = [sizeOf(box).columns, nextRow - 1];
  checkMapSize(columns, rows);
  if (box.left !== 0 || box.top !== 0)
    found.skip(
      t('Hexes are numbered afresh from 0: the first column was {left}, and the first row {top}', {
        left: box.left,
        top: box.top,
      }),
    );
  if (levels.size > 1)
    found.skip(t('The {count} levels are laid out one under another', { count: levels.size }));
  return {
    layout: layoutFromTopLeft(theirs, box),
    bounds: boundsOfSize(columns, rows),
    locate({ x, y, level }) {
      const hex = { x: x - box.left, y: y + (levels.get(level)?.shift ?? Infinity) };
      return Math.max(Math.abs(hex.x), Math.abs(hex.y)) <= 2 * LONGEST_SIDE ? hex : undefined;
    },
  };
}

/** Each step goes to the neighbour whose column and row are nearest the target's, which is not a straight line. */
function routeOf(layout: Layout, waypoints: readonly Hex[], mostSteps: number): Hex[] {
  const route = waypoints.slice(0, 1);
  for (const target of waypoints) {
    const gap = ({ x, y }: Hex): number => (x - target.x) ** 2 + (y - target.y) ** 2;
    for (let here = route.at(-1)!; !sameHex(here, target); route.push(here)) {
      if (route.length > mostSteps)
        throw new BadInput(phrase('its paths are past the limit of {most} steps', { most: MOST_STEPS }));
      const choices = STEPS.map((direction) => neighbour(layout, here, direction));
      here = choices.reduce((best, hex) => (gap(hex) < gap(best) ? hex : best));
    }
  }
  return route;
}

/** False for a type of path that maps do not draw. */
function lay(found: Findings, layout: Layout, route: readonly Hex[], type: string): boolean {
  const isRiver = /river|stream|creek|brook|canal/i.test(type);
  const isRailway = /(?<!t)rail|\btrain/i.test(type);
  if (!isRiver && !isRailway && !/road|trail|path|track|highway/i.test(type)) {
    found.tally(
      t('Paths other than rivers, roads and railways, kept only in the field "path" of their hexes'),
    );
    return false;
  }
  for (const [index, to] of route.slice(1).entries()) {
    const from = route[index]!;
    // Rivers here run along hexsides, so one passes by the same corner of each of its hexes.
    if (isRiver) {
      for (const side of sidesAlong(layout, { ...from, corner: 0 }, { ...to, corner: 0 }))
        found.side(side, 'river');
    } else found.side(sideBetween(layout, from, to)!, isRailway ? 'railway' : 'road');
  }
  return true;
}

function heightOf(type: string): number {
  if (BACKGROUND.test(type)) return 0;
  if (LANDMARK.test(type)) return 1;
  return EDGE_MARK.test(type) ? 3 : 2;
}

function record(found: Findings, entries: ReadonlyMap<number, Entry>): void {
  const known = new Map<string, { tile: number; guess: Meaning }>();
  const lookUp = (type: string): { tile: number; guess: Meaning } => {
    if (!known.has(type)) {
      const guess = EDGE_MARK.test(type)
        ? {}
        : { ...(BACKGROUND.test(type) && { terrain: 'plain' }), ...guessFrom(type) };
      known.set(type, { tile: found.tile(type, guess), guess });
    }
    return known.get(type)!;
  };
  for (const [key, { types, labels, paths, pairs }] of entries) {
    const hex = hexOfKey(key);
    const marks = [...types].filter((type) => EDGE_MARK.test(type));
    if (marks.length > 0)
      found.tally(t('Hexes with cliffs or other marks on their sides, kept only in the field "tile"'));
    if (marks.length > 0 && marks.length === types.size) types.add('empty');
    const stack = [...types].toSorted((a, b) => heightOf(a) - heightOf(b)).map(lookUp);
    for (const [field, value] of pairs) {
      const isTaken = homeOfField(field) || field === 'tile' || (field === 'path' && paths.size > 0);
      found.fields.push([hex, { [isTaken ? `${field} text` : field]: value }]);
    }
    if (stack.length > 0) found.cells.push([hex, stack.map(({ tile }) => tile)]);
    const texts = [...labels];
    const name = stack.some(({ guess }) => guess.settlement) ? texts.shift() : undefined;
    if (labels.size > 0 || paths.size > 0)
      found.fields.push([
        hex,
        { name, label: texts.join(' · ') || undefined, path: paths.size > 0 ? [...paths] : undefined },
      ]);
  }
}
