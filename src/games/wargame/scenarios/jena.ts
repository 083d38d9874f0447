import map from './maps/jena.json' with { type: 'json' };
import { roster } from './roster.ts';

export const jena = {
  name: 'Jena, 1806',
  briefing: 'Cross the Thuringian Forest, beat the Prussians and march on Berlin.',
  turns: 6,
  dates: ['8 October', '11 October', '14 October', '17 October', '21 October', '25 October'],
  sides: [
    { id: 'france', name: 'France', colour: '#2f5fb3' },
    { id: 'prussia', name: 'Prussia', colour: '#3d3d46' },
  ],
  objectives: [
    { hex: '0410', points: 3, owner: 0 },
    { hex: '0406', points: 2, owner: 1 },
    { hex: '0605', points: 2, owner: 1 },
    { hex: '0905', points: 1, owner: 1 },
    { hex: '0802', points: 3, owner: 1 },
  ],
  units: roster(
    `0408 infantry Lannes; 0509 infantry Davout; 0609 infantry Soult; 0508 cavalry Murat; 0409 artillery Sénarmont
     turn 2: 0410 infantry Ney`,
    `0406 infantry Brunswick; 0506 infantry Hohenlohe; 0605 artillery Saxons; 0306 cavalry Blücher
     turn 3: 0802 infantry Württemberg`,
  ),
  map,
};
