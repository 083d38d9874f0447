// A released file never changes: stored plays are matched to it to find their tables, and each daily deal holds it.
import { sameJson } from '../../../core/json.ts';
import { parseRuleFile } from '../rule-file/reader.ts';
import type { RuleFile } from '../rule-file/rule-file.ts';
import bakersGame from './bakers-game.json' with { type: 'json' };
import beleagueredCastle from './beleaguered-castle.json' with { type: 'json' };
import blackHole from './black-hole.json' with { type: 'json' };
import canfield from './canfield.json' with { type: 'json' };
import eightOff from './eight-off.json' with { type: 'json' };
import fortyThieves from './forty-thieves.json' with { type: 'json' };
import freecell from './freecell.json' with { type: 'json' };
import golf from './golf.json' with { type: 'json' };
import klondike1 from './klondike-1.json' with { type: 'json' };
import klondike3 from './klondike-3.json' with { type: 'json' };
import pyramid from './pyramid.json' with { type: 'json' };
import scorpion from './scorpion.json' with { type: 'json' };
import seahaven from './seahaven.json' with { type: 'json' };
import simpleSimon from './simple-simon.json' with { type: 'json' };
import spider1 from './spider-1.json' with { type: 'json' };
import spider2 from './spider-2.json' with { type: 'json' };
import spider4 from './spider-4.json' with { type: 'json' };
import tripeaks from './tripeaks.json' with { type: 'json' };
import yukon from './yukon.json' with { type: 'json' };

const FILES = {
  'spider-1': spider1,
  'spider-2': spider2,
  'spider-4': spider4,
  pyramid,
  tripeaks,
  'black-hole': blackHole,
  golf,
  'eight-off': eightOff,
  seahaven,
  'beleaguered-castle': beleagueredCastle,
  'simple-simon': simpleSimon,
  yukon,
  scorpion,
  canfield,
  'forty-thieves': fortyThieves,
  'klondike-1': klondike1,
  'klondike-3': klondike3,
  freecell,
  'bakers-game': bakersGame,
};

/** The built-in files of rules by id, in the order of the gallery. */
export const BUILT_IN: ReadonlyMap<string, RuleFile> = new Map(
  Object.entries(FILES).map(([id, file]) => [id, parseRuleFile(file)]),
);

/** All that decides how a game is played and scored. */
export function substanceOf({
  name: _name,
  about: _about,
  layout: _layout,
  ...substance
}: RuleFile): Omit<RuleFile, 'name' | 'about' | 'layout'> {
  return substance;
}

/** The id of the built-in game that these rules are, by its name and in every rule. */
export function builtInId(rules: RuleFile): string | undefined {
  return [...BUILT_IN].find(
    ([, file]) => file.name === rules.name && sameJson(substanceOf(file), substanceOf(rules)),
  )?.[0];
}
