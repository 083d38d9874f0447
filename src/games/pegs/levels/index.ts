import type { Design } from '../rules/setup.ts';
import * as bay from './bay.ts';
import * as deep from './deep.ts';
import * as shore from './shore.ts';

/** In the order of play. */
export const LEVELS: Readonly<Record<string, Design>> = drawnOnDemand({
  sunshine: shore.sunshine,
  'big-fish': shore.bigFish,
  starfish: shore.starfish,
  crab: shore.crab,
  'sailing-boat': shore.sailingBoat,
  parasol: shore.parasol,
  'message-in-a-bottle': shore.message,
  'palm-tree': shore.palmTree,
  'ice-cream': shore.iceCream,
  seashell: bay.seashell,
  whale: bay.whale,
  seahorse: bay.seahorse,
  lighthouse: bay.lighthouse,
  anchor: bay.anchor,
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
