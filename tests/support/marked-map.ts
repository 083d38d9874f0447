import { pictureOfPixels } from '../../src/maps/document/own-pictures.ts';
import { at, contentOf, ISLAND } from './maps.ts';

/** Noise, which does not pack. */
export function noisyPicture(seed, side = 4, name = `Noise ${seed}`) {
  let state = seed;
  const rgba = Uint8Array.from(
    { length: side * side * 4 },
    () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) >>> 24,
  );
  return pictureOfPixels(name, { width: side, height: side, rgba });
}

export const OGRE = noisyPicture(1, 4, 'Ogre');

/** The island with a realm, a symbol, a note and each kind of line, and own fields that have their names. */
export const MARKED = {
  ...ISLAND,
  style: 'ink',
  pictures: [OGRE],
  base: {
    hexes: [
      ...ISLAND.base.hexes,
      [at(1, 1), { note: 'A troll\nlives <here>', wall: 'stone', hex: 'own', _side: 1, line: 'A' }],
      [at(3, 1), { terrain: 'plain', realm: 7, symbol: [1, true] }],
    ],
    sides: [[{ x: 1, y: 1, direction: 2 }, 'cliff']],
  },
  variants: [
    {
      name: '1805',
      caption: 'Borders are approximate',
      realms: [
        { name: 'Genoa: the Republic', colour: '#123456' },
        { name: 'Unpainted', colour: '#654321' },
      ],
      hexes: [
        [at(1, 1), { realm: 'Genoa: the Republic', symbol: ['ruin', OGRE.id] }],
        [at(2, 1), { realm: 'Untinted', symbol: 'cave', 'secret:symbol': true }],
        [at(4, 3), { realm: 'Untinted' }],
      ],
      sides: ['border', 'wall', 'trail', 'canal', 'ferry'].map((line, x) => [
        { x: x - 1, y: 4 - x, direction: 0 },
        line,
      ]),
    },
  ],
};

export function markedContentOf(sheet) {
  const { style, caption, realms, pictures } = sheet;
  return { ...contentOf(sheet), style, caption, realms, pictures };
}
