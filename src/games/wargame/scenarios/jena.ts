import map from './maps/jena.json' with { type: 'json' };
import { builtIn } from '../../../core/language.ts';
import { objectives, roster } from './tables.ts';

/** The tutorial: the standard units and combat table, and a little of every kind of ground. */
export const jena = {
  name: builtIn('Jena, 1806'),
  briefing: builtIn(
    'Prussia has declared war alone, and its army stands round Erfurt. France must cross the Thuringian Forest and ' +
      'take Leipzig, Magdeburg and Berlin before October is out.\n\n' +
      'Roads are quick and forests hide. Attack with two or three units at once, and try to cut off the enemy’s ' +
      'retreat. A town is yours from the end of a turn in which you stand in it.',
  ),
  turns: 8,
  dates: [8, 11, 14, 17, 20, 23, 26, 29].map((day) => `${day} October`),
  sides: [
    { id: 'france', name: builtIn('France'), colour: '#2f5fb3', bonus: 0 },
    { id: 'prussia', name: builtIn('Prussia'), colour: '#3d3d46', bonus: 1.5 },
  ],
  objectives: objectives(map, { Nuremberg: 1 }, { Erfurt: 1, Leipzig: 2, Magdeburg: 1, Berlin: 2 }),
  units: roster(
    `0408 infantry Lannes; 0608 infantry Davout; 0609 infantry Soult; 0308 infantry Augereau; 0508 cavalry Murat
     0409 artillery Sénarmont; turn 2: 0410 infantry Ney; 0410 artillery ${builtIn('Guard artillery')}`,
    `0406 infantry Brunswick; 0505 infantry Hohenlohe; 0605 artillery ${builtIn('Saxons')}; 0305 cavalry Blücher
     turn 2: 0502 infantry Rüchel; turn 4: 0802 infantry Württemberg`,
  ),
  rules: { road: { cost: 0.75 }, advance: 'always' },
  map,
};
