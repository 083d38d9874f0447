import { builtIn } from '../../../core/language.ts';
import { standardRules } from '../rules/standard.ts';
import map from './maps/two-fronts.json' with { type: 'json' };
import { kinds, objectives, roster, withNeutrals } from './tables.ts';

const NETHERLANDS =
  '0810 0811 0907 0908 0909 0910 0911 1009 1010 1011 1106 1107 1108 1109 1110 1111 1207 1208';
const SWITZERLAND =
  '1124 1221 1222 1223 1224 1320 1321 1322 1323 1324 1421 1422 1423 1424 1521 1522 1523 1524 1621 1622 1623 1624';

export const twoFronts = {
  name: builtIn('Two Fronts, 1914'),
  briefing: builtIn(
    'Germany means to beat France through Belgium before Russia is ready, and then turn east. Austria-Hungary must ' +
      'hold Galicia meanwhile. The Netherlands and Switzerland are neutral.\n\n' +
      'Armies march slowly, but each side has four trains a turn, and a train crosses Germany in two. The Central ' +
      'Powers can carry an army from one front to the other. The Entente grows stronger on both.',
  ),
  turns: 12,
  dates: ['August', 'September', 'October', 'November'].flatMap((month) =>
    [4, 14, 24].map((day) => `${day} ${month}`),
  ),
  sides: [
    { id: 'central', name: builtIn('The Central Powers'), colour: '#4a4f57', bonus: 0.5 },
    { id: 'entente', name: builtIn('The Entente'), colour: '#2f6fb3', bonus: 0 },
  ],
  objectives: objectives(
    map,
    {
      Cologne: 3,
      Metz: 2,
      Strassburg: 2,
      Berlin: 7,
      Königsberg: 3,
      Posen: 2,
      Breslau: 2,
      Krakau: 3,
      Lemberg: 3,
      Budapest: 3,
    },
    {
      Liège: 2,
      Brussels: 4,
      Lille: 4,
      Boulogne: 2,
      Reims: 4,
      Paris: 10,
      Warsaw: 3,
      Łódź: 1,
      Lublin: 1,
      Grodno: 2,
    },
  ),
  units: roster(
    `1112 army Kluck; 1113 army Bülow; 1214 army Hausen; 1115 corps ${builtIn('Duke Albrecht')}
     1116 army ${builtIn('Crown Prince')}
     1117 army Rupprecht; 1318 corps Heeringen; 1319 corps Deimling; 1017 fortress Metz
     1212 corps Emmich; 1311 corps Beseler; 1215 corps Gallwitz; 1213 guns ${builtIn('Siege train')}
     1211 cavalry Marwitz
     1114 cavalry Richthofen
     3803 corps François; 3704 corps Mackensen; 3506 corps Scholtz; 3603 fortress Königsberg; 3212 corps Woyrsch
     3614 corps Kummer; 3913 army Dankl; 4213 corps Auffenberg; 4414 army Brudermann; 4515 corps Kövess
     4114 fortress Przemyśl; 4313 cavalry ${builtIn('Hussars')}; 3009 fortress Posen
     turn 3: 3204 army Hindenburg; turn 3: 3824 corps Böhm-Ermolli; turn 4: 3019 guns ${builtIn('Škoda mortars')}
     turn 6: 3520 corps Boroević; turn 7: 2409 corps ${builtIn('XXII Reserve')}
     turn 7: 2212 corps ${builtIn('XXVII Reserve')}`,
    `1013 fortress Liège; 0812 corps ${builtIn('King Albert')}; 0512 corps d’Amade; 0714 cavalry Sordet
     0815 army Lanrezac; 0816 corps Langle de Cary; 0916 corps Ruffey; 0917 fortress Verdun
     0918 army Castelnau; 1019 corps Foch; 1119 corps Dubail; 1120 corps Pau; 0417 corps Gallieni
     0716 guns ${builtIn('Reserve 75s')}
     4103 army Rennenkampf; 4102 cavalry Khan Nakhichevansky; 3807 corps Samsonov; 3708 army Martos
     3608 fortress Novogeorgievsk; 4011 army Evert; 4210 corps Plehve; 4711 army Ruzsky; 4715 army Brusilov
     turn 2: 0312 corps Haig; turn 2: 0115 corps Smith-Dorrien; turn 3: 0115 cavalry Allenby
     turn 4: 0219 army Maunoury; turn 4: 4209 corps Lechitsky; turn 5: 4301 corps Sievers
     turn 6: 0020 corps Maud’huy; turn 6: 4209 guns ${builtIn('Heavy brigade')}; turn 7: 0312 corps Rawlinson
     turn 5: 0821 corps Sarrail
     turn 7: 4705 army ${builtIn('Siberians')}`,
  ),
  rules: {
    kinds: kinds(
      ['army', builtIn('Army'), 'infantry', 8, 6, 3, 2, 3],
      ['corps', builtIn('Corps'), 'infantry', 5, 4, 3, 2],
      ['cavalry', builtIn('Cavalry'), 'cavalry', 2, 2, 5, 4],
      ['guns', builtIn('Heavy guns'), 'artillery', 9, 2, 2, 1],
      ['fortress', builtIn('Fortress'), 'fortress', 0, 5, 0, 2],
    ),
    terrain: [...standardRules(map).terrain, { id: 'neutral', cost: null }],
    road: { cost: 0.75 },
    railway: { trains: 4, range: 14 },
    // Bloodier for both sides than the standard table.
    combat: {
      columns: ['1:2', '1:1', '3:2', '2:1', '3:1', '4:1'],
      results: ['AAAXXR', 'AANNRL', 'ANXRRL', 'ANRRLL', 'NXRLLE', 'XRLLEE'],
    },
    advance: 'always',
  },
  map: withNeutrals(map, `${NETHERLANDS} ${SWITZERLAND}`),
};
