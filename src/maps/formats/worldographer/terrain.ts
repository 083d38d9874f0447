// A hex shows one terrain: that of the grid, or one painted on another layer.
import type { XmlElement } from '@rgrove/parse-xml';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase, type Phrase, t } from '../../../core/language.ts';
import { type Hex, hexKey, sizeOf } from '../../../kits/hex/index.ts';
import { HIDDEN } from '../../document/fields.ts';
import type { Findings, Meaning } from '../common/foreign-map.ts';
import { guessFrom } from '../common/guess.ts';
import { childrenOf, lineAt } from '../common/xml.ts';
import { HEX_SIZE, hexUnder, type World } from './world.ts';

type Paint = {
  readonly hex: Hex;
  readonly name: string;
  readonly layer: string | undefined;
  readonly elevation: number;
  readonly icy: boolean;
  readonly secret: boolean;
  readonly hasResources: boolean;
  readonly hasColour: boolean;
};

const BLANK = 'Blank';

export function placeTerrain(world: World, found: Findings): void {
  const { layers } = world;
  const isRead = ({ name, layer }: Paint): boolean => name !== BLANK && layers.admit(layer, 'tiles');
  const tops = new Map(
    gridOf(world).map((paint) => [hexKey(paint.hex), isRead(paint) ? paint : { ...paint, name: BLANK }]),
  );
  for (const paint of paintedOn(world, found)) {
    if (!isRead(paint)) continue;
    const rival = tops.get(hexKey(paint.hex))!;
    if (rival.name !== BLANK) found.tally(t('Terrain that another layer covers'));
    if (rival.name === BLANK || layers.depthOf(paint.layer) <= layers.depthOf(rival.layer))
      tops.set(hexKey(paint.hex), { ...paint, secret: paint.secret || rival.secret });
  }

  const tiles = new Map<string, number>();
  for (const paint of tops.values()) {
    const { hex, name, elevation, icy } = paint;
    if (!tiles.has(name)) tiles.set(name, found.tile(name, meaningOf(name)));
    found.cells.push([hex, [tiles.get(name)!]]);
    // Worldographer's fog is this flag too, and it may lie on a blank hex.
    if (paint.secret || (name !== BLANK && layers.isHidden(paint.layer))) {
      found.fields.push([hex, { [HIDDEN]: true }]);
      found.tally(t('Hexes that were hidden, GM only or under fog, and are hidden from players here too'));
    }
    if (name === BLANK) continue;
    found.fields.push([
      hex,
      { elevation: Number.isFinite(elevation) ? elevation : undefined, icy: icy || undefined },
    ]);
    if (paint.hasResources) found.tally(t('The resources of hexes'));
    if (paint.hasColour) found.tally(t('The own colours of hexes'));
  }
}

/** Names such as "Classic/Flat Desert Rocky" give the set of pictures, the relief, and then what covers it. */
function meaningOf(fullName: string): Meaning {
  if (fullName === BLANK) return { terrain: null };
  const name = fullName.slice(fullName.lastIndexOf('/') + 1).slice(0, 200);
  const guess = guessFrom(name.replace(/snowfield/i, 'snow'));
  if (!/^flat\b/i.test(name)) return guess;
  // Rocks do not make hills of flat land.
  const terrain = /desert/i.test(name) ? 'desert' : guess.terrain;
  return { ...guess, terrain: !terrain || terrain === 'hills' || terrain === 'mountain' ? 'plain' : terrain };
}

/** Each "tilerow" is a column, whichever way the hexes point. It has a line for each hex. */
function gridOf({ text, root, tiles, bounds }: World): Paint[] {
  const fault = (element: XmlElement, what: Phrase, linesOn = 0): BadInput =>
    new BadInput(phrase('line {line}: {what}', { line: lineAt(text, element.start) + linesOn, what }));
  const table = (childrenOf(root, 'terrainmap')[0]?.text ?? '').trim().split('\t');
  const names = new Map<string, string>();
  for (let at = 1; at < table.length; at += 2) names.set(table[at]!.trim(), table[at - 1]!.trim());

  const { columns, rows } = sizeOf(bounds);
  const lists = childrenOf(tiles, 'tilerow');
  if (lists.length !== columns)
    throw fault(
      tiles,
      phrase('it has {count} columns of hexes, but says that it has {columns}', {
        count: lists.length,
        columns,
      }),
    );
  return lists.flatMap((list, x) => {
    const lines = list.text.trim().split(/\n\s*/);
    if (lines.length !== rows)
      throw fault(
        list,
        phrase('this column has {count} hexes, but the map has {rows} rows', { count: lines.length, rows }),
      );
    return lines.map((line, y): Paint => {
      const [index = '', elevation, icy, secret, ...rest] = line.split(/\s+/, 12);
      const name = names.get(index);
      if (!name)
        throw fault(
          list,
          phrase('the terrain {name} is not in the file’s list', { name: quote(index) }),
          y + 1,
        );
      return {
        hex: { x, y },
        name,
        layer: /\bWater\b/.test(name) ? 'Terrain Water' : 'Terrain Land',
        elevation: Number(elevation),
        icy: icy === '1',
        secret: secret === '1',
        hasResources: rest.some((amount) => Number(amount) > 0),
        hasColour: line.includes(','),
      };
    });
  });
}

function* paintedOn(world: World, found: Findings): Generator<Paint> {
  for (const layer of childrenOf(childrenOf(world.root, 'extraTerrain')[0], 'mapLayer')) {
    for (const { attributes } of childrenOf(layer, 'terrainAndLocation')) {
      // This is the top left of the box round the hex.
      const [x = NaN, y = NaN] = (attributes.location ?? '').split(',', 2).map(Number);
      const hex = hexUnder(world, { x: x + HEX_SIZE / 2, y: y + HEX_SIZE / 2 });
      if (!hex) {
        found.tally(t('Terrain beyond the edge of the map'));
        continue;
      }
      yield {
        hex,
        name: attributes.name?.trim() || BLANK,
        layer: layer.attributes.name,
        elevation: Number(attributes.elevation),
        icy: attributes.icy === 'true',
        secret: attributes.gmOnly === 'true',
        hasResources: /[1-9]/.test(attributes.resources ?? ''),
        hasColour: attributes.bgColor?.includes(',') ?? false,
      };
    }
  }
}
