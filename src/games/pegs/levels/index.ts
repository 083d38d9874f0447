import type { Design } from '../rules/setup.ts';
import * as bay from './bay.ts';
import * as deep from './deep.ts';
import * as duels from './duels.ts';
import * as forest from './forest.ts';
import * as peaks from './peaks.ts';
import * as shore from './shore.ts';
import * as space from './space.ts';

/** In the order of the campaign, and then the duels. */
export const LEVELS: Readonly<Record<string, Design>> = drawnOnDemand({
  sunshine: shore.sunshine,
  'big-fish': shore.bigFish,
  starfish: shore.starfish,
  crab: shore.crab,
  'sailing-boat': shore.sailingBoat,
  rainbow: shore.rainbow,
  parasol: shore.parasol,
  'message-in-a-bottle': shore.message,
  'palm-tree': shore.palmTree,
  'big-wave': shore.bigWave,
  'ice-cream': shore.iceCream,
  seashell: bay.seashell,
  lighthouse: bay.lighthouse,
  toadstool: forest.toadstool,
  owl: forest.owl,
  caterpillar: forest.caterpillar,
  sunflower: forest.sunflower,
  spider: forest.spider,
  snail: forest.snail,
  butterfly: forest.butterfly,
  'apple-tree': forest.appleTree,
  windmill: forest.windmill,
  fox: forest.fox,
  fireflies: forest.fireflies,
  snowman: peaks.snowman,
  'fir-trees': peaks.firTrees,
  igloo: peaks.igloo,
  thundercloud: peaks.thundercloud,
  snowflake: peaks.snowflake,
  'ski-jump': peaks.skiJump,
  penguin: peaks.penguin,
  'cable-cars': peaks.cableCars,
  stag: peaks.stag,
  'cuckoo-clock': peaks.cuckooClock,
  aurora: peaks.aurora,
  pufferfish: bay.pufferfish,
  whale: bay.whale,
  seahorse: bay.seahorse,
  shoal: bay.shoal,
  anchor: bay.anchor,
  pearl: bay.pearl,
  scallop: bay.scallop,
  turtle: bay.turtle,
  lifebuoy: bay.lifebuoy,
  'ships-wheel': bay.shipsWheel,
  submarine: deep.submarine,
  jellyfish: deep.jellyfish,
  octopus: deep.octopus,
  whirlpool: deep.whirlpool,
  sandcastle: deep.sandcastle,
  shark: deep.shark,
  wormhole: space.wormhole,
  rocket: space.rocket,
  'ringed-planet': space.ringedPlanet,
  'flying-saucer': space.flyingSaucer,
  'crescent-moon': space.crescentMoon,
  comet: space.comet,
  alien: space.alien,
  satellite: space.satellite,
  orrery: space.orrery,
  galaxy: space.galaxy,
  'black-hole': space.blackHole,
  'beach-balls': duels.beachBalls,
  'snowball-fight': duels.snowballFight,
  'twin-stars': duels.twinStars,
});

/** Drawing them all takes a few frames, and a play needs only one. */
function drawnOnDemand(drawings: Record<string, () => Design>): Record<string, Design> {
  const levels: Record<string, Design> = {};
  for (const [id, draw] of Object.entries(drawings)) {
    let level: Design | undefined;
    Object.defineProperty(levels, id, { enumerable: true, get: () => (level ??= draw()) });
  }
  return levels;
}
