// Flat, pale colours, as on a board game's map.
import { INK, mix, PAPER, RED } from '../colours.ts';
import { MOTIFS } from './motifs.ts';
import { CLASSIC_TONES } from '../symbols/stamps.ts';
import { FINE, type Theme } from './theme.ts';

export const CLASSIC: Theme = {
  style: 'classic',
  paper: PAPER,
  ink: INK,
  accent: RED,
  secret: '#6a2fa8',
  mist: '#dcd8cf',
  coloured: true,
  brushed: false,
  groundReach: 1.25,
  groundColour: ({ colour, water }, cover) =>
    cover ? mix(colour, cover === 'forest' ? '#93b56f' : '#adc9a8', water ? 0.3 : 0.58) : colour,
  // They are pale washes, so they suit water of any colour.
  shallows(scale) {
    if (scale >= FINE) return [1, 0.58, 0.26].map((width) => ({ width, colour: '#f4fbf633' }));
    return scale >= 5 ? [{ width: 0.9, colour: '#f4fbf652' }] : [];
  },
  grid: (scale) => ({ colour: scale < 20 ? '#4a402e26' : '#4a402e48', width: Math.max(0.012, 0.7 / scale) }),
  coast: { colour: '#46707f', width: 0.028 },
  numbers: { dark: '#4a402ea0', pale: '#fffaf0c0' },
  motifsFrom: 6,
  motifs: MOTIFS,
  spots: {},
  river: { colour: '#4b8db4', width: 0.075 },
  lines: {
    road: ['#8a4a2a', '#efbd7c'],
    canal: ['#2f6688', '#9fd0ea'],
    wall: [INK, '#d8cfbb'],
    border: [`${PAPER}a0`, '#5a1f3c'],
    trail: [`${PAPER}90`, '#6f3d1e'],
    ferry: ['#f4fbf670', '#24587a'],
    cliff: [`${PAPER}80`, '#57402a'],
  },
  tones: CLASSIC_TONES,
  letters: {
    town: { colour: INK, halo: `${PAPER}dd` },
    land: { colour: '#6b3520', halo: `${PAPER}bb` },
    water: { colour: '#27566f', halo: '#d3e6ec99' },
  },
};
