import map from './maps/waterloo.json' with { type: 'json' };
import { builtIn } from '../../../core/language.ts';
import { block, kinds, objectives, roster, withOwn } from './tables.ts';

const [FRANCE, ALLIES] = [0, 1];
const [infantry, guard, cavalry, guns, leader] = kinds(
  ['infantry', builtIn('Infantry'), 'infantry', 4, 4, 3, 2],
  ['guard', builtIn('Guard'), 'guard', 6, 6, 3, 2],
  ['cavalry', builtIn('Cavalry'), 'cavalry', 3, 2, 5, 3, 1],
  ['guns', builtIn('Artillery'), 'artillery', 3, 1, 3, 2, 1],
  ['leader', builtIn('Leader'), 'headquarters', 0, 1, 6, 3, 1],
);

const units = roster(
  `1412 infantry Quiot; 1511 infantry Donzelot; 1611 infantry Marcognet; 1711 infantry Durutte
   1911 cavalry Jacquinot
   1113 infantry Bachelu; 0913 infantry Foy; 0614 infantry Jérôme; 0414 cavalry Piré
   1311 guns ${builtIn('Grand battery')}; 1411 guns ${builtIn('Reserve battery')}
   1013 guns ${builtIn('Reille’s guns')}
   1214 infantry Simmer; 1215 infantry Jeanin; 1613 cavalry Milhaud; 1015 cavalry Kellermann; 1214 leader Napoleon
   1412 leader Ney; turn 3: 1317 cavalry ${builtIn('Guard cavalry')}
   turn 4: 1317 guard ${builtIn('Young Guard')}; turn 6: 1316 guard ${builtIn('Middle Guard')}
   turn 6: 1317 guard ${builtIn('Old Guard')}`,
  `0711 infantry ${builtIn('Garrison of Hougoumont')}; 1209 infantry Baring; 1808 infantry Saxe-Weimar
   0809 guard Cooke; 1008 infantry Alten; 1107 infantry Kruse; 1307 infantry Picton; 1507 infantry Perponcher
   1706 infantry Cole
   0608 infantry Clinton; 0207 infantry Chassé; 0705 infantry Brunswick; 1104 infantry Lambert
   1207 guns ${builtIn('Royal Artillery')}; 0908 guns ${builtIn('Horse artillery')}
   1106 cavalry ${builtIn('Household Brigade')}; 1406 cavalry ${builtIn('Union Brigade')}
   0807 cavalry Grant; 1905 cavalry Vivian; 1107 leader Wellington; 0608 leader Hill
   turn 4: 2708 infantry Losthin; turn 4: 2709 infantry Hiller; turn 4: 2710 cavalry ${builtIn('Prince William')}
   turn 4: 2708 leader Blücher
   turn 5: 2708 infantry Hacke; turn 5: 2709 infantry Ryssel; turn 5: 2710 guns ${builtIn('Bülow’s guns')}
   turn 7: 2702 infantry Steinmetz; turn 7: 2703 cavalry Röder`,
);

/** Compulsory combat, guns, leaders, armies that break, and an army that arrives. */
export const waterloo = {
  name: builtIn('Waterloo, 1815'),
  briefing: builtIn(
    'Wellington has turned to fight on a low ridge across the road to Brussels, trusting that the Prussians will reach ' +
      'him. Napoleon has the stronger army until they do, from about half past two, and holds his Guard back until late in the day.\n\n' +
      'A unit beside the enemy is locked in place and must attack, so close only where the odds are good. Guns fire over ' +
      'a hex in safety. Keep your men within reach of a leader, and put him where the fight matters most. An army that ' +
      'loses too many steps breaks, and France also wins by marching four units off toward Brussels.\n\n' +
      'The map and the armies are model-written, and simplified to make an even game.',
  ),
  turns: 9,
  dates: ['11.30', '12.30', '13.30', '14.30', '15.30', '16.30', '17.30', '18.30', '19.30'],
  sides: [
    { id: 'france', name: builtIn('France'), colour: '#2f5fb3', bonus: 0 },
    { id: 'allies', name: builtIn('The Allies'), colour: '#b8322f', bonus: 0 },
  ],
  objectives: objectives(
    map,
    { 'La Belle Alliance': 2, Plancenoit: 3 },
    { Hougoumont: 2, 'La Haye Sainte': 2, Papelotte: 1, 'Mont-Saint-Jean': 4 },
  ),
  units: withOwn(units, {
    'Garrison of Hougoumont': [2, 3],
    Baring: [1, 2],
    'Saxe-Weimar': [3, 3],
    Kruse: [3, 3],
    Perponcher: [3, 3],
    Picton: [5, 5],
    Jérôme: [5, 5],
    'Grand battery': [5, 1],
    'Young Guard': [5, 5],
    'Old Guard': [7, 7],
    Milhaud: [4, 2],
    Kellermann: [4, 2],
    'Guard cavalry': [5, 3],
  }).map((unit) => (unit.side === ALLIES && unit.turn ? { ...unit, area: 'east' } : unit)),
  rules: {
    kinds: [
      infantry,
      guard,
      cavalry,
      { ...guns, range: 2 },
      { ...leader, zone: false, size: 0, leader: { range: 6, shift: 1 } },
    ],
    phases: [
      { side: FRANCE, activity: 'move' },
      { side: FRANCE, activity: 'fight' },
      { side: ALLIES, activity: 'deploy', name: builtIn('The Prussians arrive'), turns: [4, 5, 7] },
      { side: ALLIES, activity: 'move' },
      { side: ALLIES, activity: 'fight' },
    ],
    areas: [
      { id: 'east', name: builtIn('The roads from Wavre'), hexes: block('2702', '2712') },
      { id: 'brussels', name: builtIn('The road to Brussels'), hexes: block('1000', '1100') },
    ],
    terrain: [
      { id: 'plain', cost: 1 },
      { id: 'hills', cost: 1, defence: 1.5 },
    ],
    settlements: { village: 2, town: 2, city: 2, capital: 2 },
    road: { cost: 0.5 },
    river: { cost: 1, attack: 0.5, zone: true },
    stacking: { limit: 1, pass: true },
    zones: { stop: true, lock: true, blockRetreat: true, hold: true },
    command: { sides: [FRANCE, ALLIES], attack: 0.75, movement: 0.7 },
    combat: {
      columns: ['1:3', '1:2', '1:1', '3:2', '2:1', '3:1', '4:1', '5:1'],
      results: ['KKKBBRRR', 'KKBBRRXL', 'KBBRRXLL', 'BBRRXLLL', 'BBRXLLLE', 'BRXLLLEE'],
      outcomes: [
        { letter: 'K', name: builtIn('Broken off'), attacker: { loses: 1, retreats: 1 } },
        { letter: 'B', name: builtIn('Thrown back'), attacker: { retreats: 1 } },
        { letter: 'X', name: builtIn('Exchange'), defender: { loses: 1, retreats: 1 }, exchange: true },
      ],
      compulsory: true,
      severalHexes: true,
    },
    losses: 'owner',
    retreat: { by: 'owner' },
    advance: 'choice',
    exits: [{ side: FRANCE, area: 'brussels', points: 1, wins: 4 }],
    victory: {
      perStep: 1,
      suddenDeath: null,
      breaks: [
        { side: FRANCE, steps: 18 },
        { side: ALLIES, steps: 23 },
      ],
    },
    fog: false,
  },
  map,
};
