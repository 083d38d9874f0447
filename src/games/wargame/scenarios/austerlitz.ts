import map from './maps/austerlitz.json' with { type: 'json' };
import { builtIn } from '../../../core/language.ts';
import { kinds, objectives, roster } from './tables.ts';

export const austerlitz = {
  name: builtIn('Ulm to Austerlitz, 1805'),
  briefing: builtIn(
    'Mack has marched an Austrian army to Ulm, far ahead of its Russian allies, while Archduke Charles faces Masséna ' +
      'in Italy. The Grande Armée is already across the Rhine.\n\n' +
      'France marches faster and strikes harder, and must take Vienna and hold it. The Coalition starts far ahead on ' +
      'points. It must save what it can of Mack’s army, and make France pay for each town until the Russians come.',
  ),
  turns: 12,
  dates: [
    '27 September',
    ...[3, 9, 15, 21, 27].map((day) => `${day} October`),
    ...[2, 8, 14, 20, 26].map((day) => `${day} November`),
    '2 December',
  ],
  sides: [
    { id: 'france', name: builtIn('France'), colour: '#2f5fb3', bonus: 0 },
    { id: 'coalition', name: builtIn('The Coalition'), colour: '#b5322e', bonus: 20.5 },
  ],
  objectives: objectives(
    map,
    { Strasbourg: 2, Milan: 2 },
    {
      Ulm: 2,
      Munich: 2,
      Innsbruck: 2,
      Salzburg: 1,
      Linz: 2,
      Vienna: 8,
      Brünn: 4,
      Prague: 1,
      Venice: 2,
      Graz: 1,
      Pressburg: 2,
    },
  ),
  units: roster(
    `0712 cavalry Murat; 0613 cavalry d’Hautpoul; 0711 cavalry Nansouty
     0512 guard ${builtIn('Imperial Guard')}; 0511 artillery Songis; 0610 artillery Sénarmont
     0612 french Lannes; 0513 french Oudinot; 0812 french Ney; 0811 french Dupont
     0810 french Soult; 0710 french Vandamme; 0611 french Saint-Hilaire
     0910 french Davout; 0809 french Friant; 0909 french Marmont
     1009 french Bernadotte; 1109 french Drouet; 1209 line Wrede; 1210 line Deroy
     1020 french Masséna; 1021 french Molitor; 0919 french Duhesme; 0920 cavalry Espagne; 0820 garrison Milan
     turn 3: 0015 french Augereau; turn 2: 0609 french Mortier; turn 2: 0512 french Suchet
     turn 4: 0609 artillery ${builtIn('Reserve park')}
     turn 5: 1223 french Saint-Cyr`,
    `1013 line Mack; 1012 line Werneck; 1014 line Riesch; 1113 cavalry Schwarzenberg; 1114 line Jellačić
     1313 line Kienmayer; 1216 line ${builtIn('Archduke John')}; 1219 line Hiller; 1514 line Merveldt
     2213 garrison Auersperg
     1220 line ${builtIn('Archduke Charles')}; 1221 line Bellegarde; 1320 artillery ${builtIn('Italian park')}
     1420 line Argenteau
     1319 cavalry O’Reilly; 1809 garrison Prague; 2211 garrison Spielberg
     turn 3: 1813 russian Kutuzov; turn 3: 1713 russian Bagration; turn 6: 2310 russian Dokhturov
     turn 7: 2808 russian Miloradovich; turn 7: 2708 artillery Yermolov
     turn 7: 1909 line ${builtIn('Archduke Ferdinand')}
     turn 9: 2808 russian Buxhöwden; turn 9: 2708 russian Langeron; turn 9: 2707 cavalry Uvarov
     turn 9: 2714 cavalry Liechtenstein; turn 10: 2714 line Kollowrat
     turn 10: 2808 guard ${builtIn('Russian Guard')}
     turn 10: 2708 artillery ${builtIn('Russian park')}; turn 10: 2808 russian Essen`,
  ),
  rules: {
    kinds: kinds(
      ['french', builtIn('French infantry'), 'infantry', 5, 4, 5, 2],
      ['line', builtIn('Austrian or Bavarian infantry'), 'infantry', 4, 3, 3, 2],
      ['russian', builtIn('Russian infantry'), 'infantry', 5, 4, 4, 2],
      ['guard', builtIn('Guard'), 'guard', 7, 5, 5, 2, 3],
      ['cavalry', builtIn('Cavalry'), 'cavalry', 3, 2, 6, 4],
      ['garrison', builtIn('Garrison'), 'fortress', 0, 3, 0, 2, 1],
      ['artillery', builtIn('Artillery'), 'artillery', 7, 2, 4, 1],
    ),
    road: { cost: 0.75 },
    advance: 'always',
  },
  map,
};
