// VASSAL modules of our own, written as VASSAL's classes write them.
import { zipSync } from 'fflate';
import { encodePng } from '../../src/maps/document/pixels/png.ts';

/** VASSAL's SequenceEncoder. */
const sequence = (delimiter, ...fields) =>
  fields
    .map((field) => {
      const text = String(field).replaceAll(delimiter, `\\${delimiter}`);
      return /\\$|^'.*'$/s.test(String(field)) ? `'${text}'` : text;
    })
    .join(delimiter);

const chain = (links) => links.reduceRight((inner, link) => sequence('\t', link, inner));

/** Each trait is its type and its state, from the outermost. */
export const added = (traits, id = 'null') =>
  `+/${sequence('/', id, chain(traits.map(([type]) => type)), chain(traits.map(([, state = '']) => state)))}`;

export const basic = (picture, name, at = 'null;0;0') => [
  `piece;;;${sequence(';', picture, name)}`,
  `${at};1;0`,
];

export const layer = (name, pictures, { always = false, state = always ? 1 : -1, only = '', x = 0 } = {}) => [
  `emb2;${name};128;A;;128;;;128;;;;1;false;${x};0;${pictures.join()};;true;${name};;;false;;1;1;${always};65,130;;;;1.0;${only};true`,
  String(state),
];

const mask = (picture, by = 'null') => [`obs;70,130;${picture};Mask;I;?;side:;Peek;;false;;`, `${by};`];

const escaped = (text) => String(text).replaceAll(/[&<"]/g, (letter) => `&#${letter.charCodeAt(0)};`);

/** `name` is a class, after `VASSAL.build.`. */
export const element = (name, attributes = {}, ...children) =>
  `<VASSAL.build.${name} ${Object.entries(attributes)
    .map(([key, value]) => `${key}="${escaped(value)}"`)
    .join(' ')}>${children.join('\n')}</VASSAL.build.${name}>`;

export const slot = (...traits) => element('widget.PieceSlot', {}, escaped(added(traits)));
export const prototype = (name, ...traits) =>
  element('module.PrototypeDefinition', { name }, escaped(added([...traits, basic('', '')])));
export const board = (attributes, ...parts) => element('module.map.boardPicker.Board', attributes, ...parts);
export const mapWindow = (attributes, boards, ...parts) =>
  element('module.Map', attributes, element('module.map.BoardPicker', {}, ...boards), ...parts);
export const stack = (attributes, ...slots) => element('module.map.SetupStack', attributes, ...slots);
export const grid = (shape, attributes, numbering) =>
  element(
    `module.map.boardPicker.board.${shape}Grid`,
    attributes,
    numbering && element(`module.map.boardPicker.board.mapgrid.${shape}GridNumbering`, numbering),
  );

export const png = (width, height, colour = [200, 60, 40, 255]) =>
  encodePng(width, height, Buffer.alloc(4 * width * height, Buffer.from(colour)));

export function savedGame(...commands) {
  const text = Buffer.from(sequence('\u001B', 'begin_save', '', sequence('\u001B', ...commands), 'end_save'));
  return zipSync({
    savedGame: Buffer.from(`!VCSKa7${Buffer.from(text.map((byte) => byte ^ 0xa7)).toString('hex')}`),
  });
}

export const vmod = (parts, files = {}, buildFile = 'buildFile.xml') =>
  zipSync({
    [buildFile]: Buffer.from(element('GameModule', { name: 'Ford', version: '1.2' }, ...parts)),
    ...files,
  });

const PICTURES = {
  'images/map.png': png(600, 400, [220, 210, 170, 255]),
  'images/foot.png': png(60, 60),
  'images/foot back.png': png(60, 60, [120, 30, 20, 255]),
  'images/horse.svg': Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><circle cx="30" cy="30" r="28" fill="#25a"/></svg>',
  ),
  'images/shaken.png': png(20, 20, [255, 220, 0, 255]),
  'images/glow.png': png(60, 60, [255, 255, 0, 60]),
  'images/card.png': png(180, 252, [250, 245, 230, 255]),
  'images/cover.png': png(180, 252, [30, 70, 50, 255]),
  'images/chart.png': png(300, 200, [200, 220, 240, 255]),
};

const SHARED = [
  layer('Shaken', ['shaken.png']),
  layer('Highlight', ['glow.png']),
  ['mark;Side', 'Red'],
  ['macro;;Rally;;'],
];
const foot = (state) => [layer('Step', ['foot back.png'], { state }), basic('foot.png', '1/2 Foot; Guards')];
const horse = basic('horse.svg', 'Hussars');
const card = (name) => [mask('cover.png'), basic('card.png', name)];

/** A whole small game: a board of hexes, counters with backs, a deck, a hand, dice, a chart and a saved set-up. */
export const fordModule = () =>
  vmod(
    [
      element(
        'module.PlayerRoster',
        {},
        ...['Solitaire', 'Red', 'Blue', 'Umpire'].map((side) => `<entry>${side}</entry>`),
      ),
      element(
        'module.PrototypesContainer',
        {},
        prototype('Unit', ...SHARED),
        prototype('Red unit', ['prototype;Unit']),
      ),
      mapWindow(
        { mapName: 'Valley', edgeWidth: 100, edgeHeight: 50 },
        [
          board(
            { name: 'Main', image: 'map.png' },
            grid('Hex', { dx: 60, dy: 70, x0: 30, y0: 35 }, { stagger: false }),
          ),
        ],
        stack(
          { useGridLocation: true, location: '0403' },
          slot(['prototype;Red unit'], ...foot(-1)),
          slot(horse),
        ),
        element(
          'module.map.DrawPile',
          { name: 'Events', shuffle: 'Never', faceDown: 'Always' },
          slot(...card('Rain')),
          slot(...card('Fog')),
        ),
      ),
      element('module.PlayerHand', { mapName: 'Blue’s cards', side: 'Blue' }),
      element('module.PieceWindow', {}, element('widget.ListWidget', { entryName: 'Blue' }, slot(horse))),
      element('module.DiceButton', { name: 'Combat', nDice: 2, nSides: 10 }),
      element(
        'module.ChartWindow',
        {},
        element('widget.Chart', { chartName: 'Terrain', fileName: 'chart.png' }),
      ),
      element('module.PredefinedSetup', { name: 'Dawn', file: 'dawn.vsav', useFile: true }),
      '<ford.Weather/>',
    ],
    {
      ...PICTURES,
      'dawn.vsav': savedGame(
        added([layer('Shaken', ['shaken.png'], { state: 1 }), ...SHARED.slice(1), ...foot(1)], 11),
        added(
          [['rotate;6;93,130', '2'], ['label;76,130;Label', 'Lt/Col'], ['hide;72,130', 'Blue'], horse],
          12,
        ),
        added([['stack', 'Valley;190;120;12;11;@@0']], 13),
        added([basic('horse.svg', 'Hussars', 'Valley;20;20')], 14),
        added(card('Rain'), 15),
        added([['deck;true;0,0,0;40;40;Always;Never;false;false;false;;;;Events', 'Valley;5;5;true;15']], 16),
        added(card('Fog'), 17),
        added([['stack', 'Blue’s cards;40;40;17']], 18),
        'ValleyBoardPicker\tMain\t0\t0',
      ),
    },
  );
