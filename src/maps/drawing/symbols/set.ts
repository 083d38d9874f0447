// The symbols that a maker can put on a hex. Maps store the ids, so none is ever changed or taken away.
import { builtIn } from '../../../core/language.ts';

export type MapSymbol = {
  readonly id: string;
  readonly name: string;
  readonly group: string;
  /** Other words that someone might look for it by. */
  readonly words: readonly string[];
};

/** Each row is an id, a name and the other words. */
const GROUPS = [
  [
    builtIn('Strongholds'),
    [
      ['castle', builtIn('Castle'), 'keep citadel stronghold fortress'],
      ['fort', builtIn('Fort'), 'stockade palisade outpost garrison'],
      ['star-fort', builtIn('Star fort'), 'fortress bastion citadel'],
      ['tower', builtIn('Tower'), 'keep turret'],
      ['watchtower', builtIn('Watchtower'), 'lookout outpost guard'],
      ['wizard-tower', builtIn('Wizard’s tower'), 'magic mage spire witch'],
      ['gate', builtIn('Gate'), 'gatehouse toll customs wall'],
      ['palace', builtIn('Palace'), 'court king queen royal hall'],
      ['ruin', builtIn('Ruin'), 'ruins abandoned ancient broken'],
      ['camp', builtIn('Camp'), 'tent army bandits nomads bivouac'],
      ['bunker', builtIn('Bunker'), 'pillbox fortification blockhouse'],
    ],
  ],
  [
    builtIn('Homes and work'),
    [
      ['house', builtIn('House'), 'manor cottage home hamlet'],
      ['huts', builtIn('Huts'), 'tribe hermit hamlet village'],
      ['farm', builtIn('Farm'), 'barn field ranch grain'],
      ['inn', builtIn('Inn'), 'tavern pub ale beer tankard'],
      ['mill', builtIn('Windmill'), 'mill flour'],
      ['watermill', builtIn('Watermill'), 'mill wheel sawmill'],
      ['mine', builtIn('Mine'), 'pick ore coal iron gold silver'],
      ['quarry', builtIn('Quarry'), 'stone marble blocks'],
      ['timber', builtIn('Timber'), 'logging lumber wood logs'],
      ['forge', builtIn('Forge'), 'smith anvil iron'],
      ['market', builtIn('Market'), 'trade stall fair shop bazaar'],
      ['vineyard', builtIn('Vineyard'), 'wine grapes orchard'],
      ['well', builtIn('Well'), 'water'],
      ['factory', builtIn('Factory'), 'industry works chimney'],
      ['oil', builtIn('Oil well'), 'derrick fuel petroleum rig'],
    ],
  ],
  [
    builtIn('Faith and memory'),
    [
      ['temple', builtIn('Temple'), 'columns god classical'],
      ['church', builtIn('Church'), 'chapel cathedral spire'],
      ['monastery', builtIn('Monastery'), 'abbey convent priory monks'],
      ['mosque', builtIn('Mosque'), 'dome minaret'],
      ['pagoda', builtIn('Pagoda'), 'temple'],
      ['shrine', builtIn('Shrine'), 'altar holy torii sanctuary'],
      ['stones', builtIn('Standing stones'), 'henge circle dolmen megalith druid'],
      ['monument', builtIn('Monument'), 'obelisk memorial landmark statue'],
      ['pyramid', builtIn('Pyramid'), 'tomb ziggurat'],
      ['graveyard', builtIn('Graveyard'), 'cemetery grave tomb undead'],
      ['barrow', builtIn('Barrow'), 'tomb mound crypt burial'],
    ],
  ],
  [
    builtIn('Travel'),
    [
      ['port', builtIn('Port'), 'harbour harbor anchor dock naval'],
      ['lighthouse', builtIn('Lighthouse'), 'beacon'],
      ['ship', builtIn('Ship'), 'sail fleet pirates navy'],
      ['boat', builtIn('Boat'), 'ferry landing canoe'],
      ['shipwreck', builtIn('Shipwreck'), 'wreck sunken'],
      ['bridge', builtIn('Bridge'), 'crossing viaduct'],
      ['ford', builtIn('Ford'), 'crossing shallows stepping stones'],
      ['pass', builtIn('Pass'), 'mountain gap gorge canyon'],
      ['signpost', builtIn('Signpost'), 'crossroads waypoint junction'],
      ['station', builtIn('Station'), 'railway train locomotive depot'],
      ['airfield', builtIn('Airfield'), 'airport aeroplane airplane aircraft'],
    ],
  ],
  [
    builtIn('Nature'),
    [
      ['cave', builtIn('Cave'), 'cavern grotto'],
      ['volcano', builtIn('Volcano'), 'lava eruption'],
      ['peak', builtIn('Peak'), 'mountain summit snow'],
      ['crater', builtIn('Crater'), 'pit sinkhole meteor hole'],
      ['oasis', builtIn('Oasis'), 'palm water island'],
      ['waterfall', builtIn('Waterfall'), 'falls cascade rapids'],
      ['spring', builtIn('Spring'), 'geyser fountain water spa'],
      ['whirlpool', builtIn('Whirlpool'), 'maelstrom current'],
      ['reef', builtIn('Reef'), 'rocks shoal'],
      ['fish', builtIn('Fishery'), 'fishing'],
      ['tree', builtIn('Great tree'), 'oak grove elves sacred'],
      ['dead-tree', builtIn('Dead tree'), 'blight haunted cursed waste'],
      ['mushrooms', builtIn('Mushrooms'), 'fungus toadstool fairy'],
      ['crystals', builtIn('Crystals'), 'gems jewels magic'],
    ],
  ],
  [
    builtIn('Danger'),
    [
      ['battle', builtIn('Battle'), 'swords war fight battlefield'],
      ['cannon', builtIn('Cannon'), 'gun battery artillery siege'],
      ['lair', builtIn('Lair'), 'den monster beast eyes'],
      ['dungeon', builtIn('Dungeon'), 'stairs underground entrance prison'],
      ['dragon', builtIn('Dragon'), 'monster wyvern drake'],
      ['serpent', builtIn('Sea serpent'), 'monster snake'],
      ['skull', builtIn('Skull'), 'death danger undead poison'],
      ['web', builtIn('Web'), 'spider'],
      ['tracks', builtIn('Tracks'), 'paw wolf bear beast hunting'],
      ['portal', builtIn('Portal'), 'magic gateway rift'],
      ['fire', builtIn('Fire'), 'beacon campfire burning'],
    ],
  ],
  [
    builtIn('Markers'),
    [
      ['treasure', builtIn('Treasure'), 'chest gold hoard loot'],
      ['star', builtIn('Star'), 'objective victory important'],
      ['flag', builtIn('Flag'), 'banner headquarters claim'],
      ['crown', builtIn('Crown'), 'king queen throne royal'],
      ['shield', builtIn('Shield'), 'knight defence guard arms'],
      ['key', builtIn('Key'), 'lock clue'],
      ['question', builtIn('Question'), 'rumour mystery unknown quest'],
      ['warning', builtIn('Warning'), 'danger hazard trap'],
      ['cross', builtIn('Cross'), 'x spot mark'],
      ['target', builtIn('Target'), 'objective goal'],
      ['compass', builtIn('Compass'), 'north rose'],
      ['party', builtIn('Party'), 'pawn token heroes players'],
    ],
  ],
] as const;

export type SymbolId = (typeof GROUPS)[number][1][number][0];

export const SYMBOL_SET: readonly MapSymbol[] = GROUPS.flatMap(([group, rows]) =>
  rows.map(([id, name, words]) => ({ id, name, group, words: words.split(' ') })),
);
