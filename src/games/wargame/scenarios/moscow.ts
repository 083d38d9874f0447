import map from './maps/moscow.json' with { type: 'json' };
import { builtIn } from '../../../core/language.ts';
import { block, kinds, objectives, roster } from './tables.ts';

const [GERMANY, SOVIETS] = [0, 1];
const [panzer, corps, army, siberian] = kinds(
  ['panzer', builtIn('Panzer corps'), 'armour', 9, 6, 4, 2],
  ['corps', builtIn('Infantry corps'), 'infantry', 6, 6, 3, 2],
  ['army', builtIn('Rifle army'), 'infantry', 4, 6, 3, 2],
  ['shock', builtIn('Fresh army'), 'guard', 8, 7, 3, 2],
);

const units = roster(
  `0304 panzer ${builtIn('XLI Panzer')}; 0304 panzer ${builtIn('LVI Panzer')}
   0410 panzer ${builtIn('XL Panzer')}; 0410 panzer ${builtIn('XLVI Panzer')}; 0411 panzer ${builtIn('LVII Panzer')}
   0415 panzer ${builtIn('XXIV Panzer')}; 0415 panzer ${builtIn('XLVII Panzer')}
   0302 corps ${builtIn('XXIII Corps')}; 0303 corps ${builtIn('VI Corps')}; 0305 corps ${builtIn('V Corps')}
   0306 corps ${builtIn('VIII Corps')}; 0307 corps ${builtIn('XXVII Corps')}
   0308 corps ${builtIn('IX Corps')}; 0409 corps ${builtIn('XX Corps')}; 0411 corps ${builtIn('VII Corps')}
   0412 corps ${builtIn('XIII Corps')}; 0413 corps ${builtIn('XLIII Corps')}; 0416 corps ${builtIn('LIII Corps')}`,
  `0502 army ${builtIn('22nd Army')}; 0503 army ${builtIn('29th Army')}; 0504 army ${builtIn('30th Army')}
   0506 army ${builtIn('19th Army')}; 0507 army ${builtIn('16th Army')}; 0509 army ${builtIn('24th Army')}
   0510 army ${builtIn('43rd Army')}; 0512 army ${builtIn('50th Army')}; 0614 army ${builtIn('3rd Army')}
   0615 army ${builtIn('13th Army')}
   0707 army ${builtIn('32nd Army')}; 0810 army ${builtIn('33rd Army')}; 0703 army ${builtIn('49th Army')}
   1505 army ${builtIn('Moscow garrison')}
   turn 2: 1505 army ${builtIn('5th Army')}; turn 3: 1510 army ${builtIn('26th Army')}
   turn 5: 1805 shock ${builtIn('1st Shock Army')}; turn 6: 1808 shock ${builtIn('10th Army')}
   turn 7: 1805 shock ${builtIn('20th Army')}`,
);

/** Supply, mud, replacements, stacks, and a second move for armour. */
export const moscow = {
  name: builtIn('Moscow, 1941'),
  briefing: builtIn(
    'It is October. Germany has one more blow in it before the roads dissolve, and means it to end at Moscow. The ' +
      'Soviet armies in its way are weak, but more are raised every week, and fresh ones are coming from the east.\n\n' +
      'Panzers move twice in a turn, before and after the battles. Two units may share a hex. A unit with no clear line ' +
      'to its own edge of the map fights at half strength and takes no replacements, so a pocket is worth more than a push. ' +
      'In the mud, everything goes one hex.\n\n' +
      'The map and the armies are model-written, and simplified to make an even game.',
  ),
  turns: 8,
  dates: [
    '2 October',
    '10 October',
    '18 October',
    '28 October',
    '7 November',
    '15 November',
    '23 November',
    '1 December',
  ],
  sides: [
    { id: 'germany', name: builtIn('Germany'), colour: '#55606b', bonus: 0 },
    { id: 'soviets', name: builtIn('The Soviet Union'), colour: '#b8322f', bonus: 0 },
  ],
  objectives: objectives(
    map,
    { Smolensk: 2 },
    { Vyazma: 1, Rzhev: 1, Bryansk: 1, Orel: 1, Kaluga: 2, Mozhaisk: 2, Kalinin: 2, Tula: 3, Moscow: 8 },
  ),
  units: units.map((unit) =>
    unit.side === SOVIETS && !unit.turn && unit.hex < '0700' ? { ...unit, area: 'front' } : unit,
  ),
  rules: {
    kinds: [
      { ...panzer, reduced: [{ attack: 4, defence: 4 }] },
      corps,
      { ...army, reduced: [{ attack: 2, defence: 4 }] },
      siberian,
    ],
    phases: [
      { side: SOVIETS, activity: 'deploy', name: builtIn('The Soviets man their front'), turns: [1] },
      { side: GERMANY, activity: 'replace' },
      { side: GERMANY, activity: 'move' },
      { side: GERMANY, activity: 'fight' },
      {
        side: GERMANY,
        activity: 'move',
        name: builtIn('Breakthrough'),
        kinds: ['panzer'],
        turns: [1, 2, 5, 6, 7, 8],
      },
      { side: SOVIETS, activity: 'replace' },
      { side: SOVIETS, activity: 'move' },
      { side: SOVIETS, activity: 'fight' },
    ],
    areas: [
      { id: 'front', name: builtIn('The Soviet front'), hexes: block('0500', '0616') },
      { id: 'west', name: builtIn('The western edge'), hexes: block('0000', '0016') },
      { id: 'east', name: builtIn('The eastern edge'), hexes: block('1800', '1816') },
      {
        id: 'depots',
        name: builtIn('The Soviet depots'),
        hexes: ['1505', '1510', '1001', '1210', '1106', ...block('1803', '1810')],
      },
    ],
    terrain: [
      { id: 'plain', cost: 1 },
      { id: 'hills', cost: 2 },
      { id: 'earthworks', cost: 1 },
    ],
    cover: { forest: { cost: 1 }, marsh: { cost: 2 } },
    settlements: { village: 1, town: 1, city: 1, capital: 1 },
    river: { cost: 0, attack: 1, zone: true },
    road: { cost: 0.75 },
    railway: { trains: 3, range: 8 },
    shifts: {
      terrain: { earthworks: 1, hills: 1 },
      forest: 1,
      marsh: 1,
      city: 1,
      capital: 2,
      river: 1,
      add: true,
    },
    stacking: { limit: 2, pass: true },
    zones: { stop: true, lock: true, blockRetreat: true },
    supply: {
      sources: [
        { side: GERMANY, area: 'west' },
        { side: SOVIETS, area: 'east' },
      ],
      attack: 0.5,
      defence: 0.5,
      movement: 0.5,
    },
    weather: [{ name: builtIn('Mud'), turns: [3, 4], attack: 0.5, movement: 0 }],
    replacements: [
      { side: GERMANY, steps: [0, 1] },
      { side: SOVIETS, steps: [2, 3, 4], area: 'depots' },
    ],
    combat: {
      columns: ['1:2', '1:1', '3:2', '2:1', '3:1', '4:1', '5:1'],
      results: ['AAANXRL', 'AANXRLL', 'ANXRRLE', 'ANRRLLE', 'NXRLLEE', 'NRLLEEE'],
      outcomes: [
        { letter: 'R', name: builtIn('Driven back'), defender: { retreats: 2 } },
        { letter: 'L', name: builtIn('Routed'), defender: { loses: 1, retreats: 2 } },
        { letter: 'E', name: builtIn('Shattered'), defender: { loses: 2, retreats: 2 } },
        { letter: 'X', name: builtIn('Exchange'), defender: { loses: 1, retreats: 1 }, exchange: true },
      ],
    },
    losses: 'owner',
    retreat: { by: 'attacker' },
    advance: 'choice',
    victory: { perStep: 0, suddenDeath: null },
    fog: false,
  },
  map,
};
