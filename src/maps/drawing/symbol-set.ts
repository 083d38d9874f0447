// The symbols that a maker can put on a hex. Maps store the ids, so none is ever changed or taken away.

export type MapSymbol = {
  readonly id: string;
  readonly name: string;
  readonly group: string;
  /** Other words that someone might look for it by. */
  readonly words: readonly string[];
};

/** Each row is an id, a name and the other words. */
const GROUPS = {
  Strongholds: [
    ['castle', 'Castle', 'keep citadel stronghold fortress'],
    ['fort', 'Fort', 'stockade palisade outpost garrison'],
    ['star-fort', 'Star fort', 'fortress bastion citadel'],
    ['tower', 'Tower', 'keep turret'],
    ['watchtower', 'Watchtower', 'lookout outpost guard'],
    ['wizard-tower', 'Wizard’s tower', 'magic mage spire witch'],
    ['gate', 'Gate', 'gatehouse toll customs wall'],
    ['palace', 'Palace', 'court king queen royal hall'],
    ['ruin', 'Ruin', 'ruins abandoned ancient broken'],
    ['camp', 'Camp', 'tent army bandits nomads bivouac'],
    ['bunker', 'Bunker', 'pillbox fortification blockhouse'],
  ],
  'Homes and work': [
    ['house', 'House', 'manor cottage home hamlet'],
    ['huts', 'Huts', 'tribe hermit hamlet village'],
    ['farm', 'Farm', 'barn field ranch grain'],
    ['inn', 'Inn', 'tavern pub ale beer tankard'],
    ['mill', 'Windmill', 'mill flour'],
    ['watermill', 'Watermill', 'mill wheel sawmill'],
    ['mine', 'Mine', 'pick ore coal iron gold silver'],
    ['quarry', 'Quarry', 'stone marble blocks'],
    ['timber', 'Timber', 'logging lumber wood logs'],
    ['forge', 'Forge', 'smith anvil iron'],
    ['market', 'Market', 'trade stall fair shop bazaar'],
    ['vineyard', 'Vineyard', 'wine grapes orchard'],
    ['well', 'Well', 'water'],
    ['factory', 'Factory', 'industry works chimney'],
    ['oil', 'Oil well', 'derrick fuel petroleum rig'],
  ],
  'Faith and memory': [
    ['temple', 'Temple', 'columns god classical'],
    ['church', 'Church', 'chapel cathedral spire'],
    ['monastery', 'Monastery', 'abbey convent priory monks'],
    ['mosque', 'Mosque', 'dome minaret'],
    ['pagoda', 'Pagoda', 'temple'],
    ['shrine', 'Shrine', 'altar holy torii sanctuary'],
    ['stones', 'Standing stones', 'henge circle dolmen megalith druid'],
    ['monument', 'Monument', 'obelisk memorial landmark statue'],
    ['pyramid', 'Pyramid', 'tomb ziggurat'],
    ['graveyard', 'Graveyard', 'cemetery grave tomb undead'],
    ['barrow', 'Barrow', 'tomb mound crypt burial'],
  ],
  Travel: [
    ['port', 'Port', 'harbour harbor anchor dock naval'],
    ['lighthouse', 'Lighthouse', 'beacon'],
    ['ship', 'Ship', 'sail fleet pirates navy'],
    ['boat', 'Boat', 'ferry landing canoe'],
    ['shipwreck', 'Shipwreck', 'wreck sunken'],
    ['bridge', 'Bridge', 'crossing viaduct'],
    ['ford', 'Ford', 'crossing shallows stepping stones'],
    ['pass', 'Pass', 'mountain gap gorge canyon'],
    ['signpost', 'Signpost', 'crossroads waypoint junction'],
    ['station', 'Station', 'railway train locomotive depot'],
    ['airfield', 'Airfield', 'airport aeroplane airplane aircraft'],
  ],
  Nature: [
    ['cave', 'Cave', 'cavern grotto'],
    ['volcano', 'Volcano', 'lava eruption'],
    ['peak', 'Peak', 'mountain summit snow'],
    ['crater', 'Crater', 'pit sinkhole meteor hole'],
    ['oasis', 'Oasis', 'palm water island'],
    ['waterfall', 'Waterfall', 'falls cascade rapids'],
    ['spring', 'Spring', 'geyser fountain water spa'],
    ['whirlpool', 'Whirlpool', 'maelstrom current'],
    ['reef', 'Reef', 'rocks shoal'],
    ['fish', 'Fishery', 'fishing'],
    ['tree', 'Great tree', 'oak grove elves sacred'],
    ['dead-tree', 'Dead tree', 'blight haunted cursed waste'],
    ['mushrooms', 'Mushrooms', 'fungus toadstool fairy'],
    ['crystals', 'Crystals', 'gems jewels magic'],
  ],
  Danger: [
    ['battle', 'Battle', 'swords war fight battlefield'],
    ['cannon', 'Cannon', 'gun battery artillery siege'],
    ['lair', 'Lair', 'den monster beast eyes'],
    ['dungeon', 'Dungeon', 'stairs underground entrance prison'],
    ['dragon', 'Dragon', 'monster wyvern drake'],
    ['serpent', 'Sea serpent', 'monster snake'],
    ['skull', 'Skull', 'death danger undead poison'],
    ['web', 'Web', 'spider'],
    ['tracks', 'Tracks', 'paw wolf bear beast hunting'],
    ['portal', 'Portal', 'magic gateway rift'],
    ['fire', 'Fire', 'beacon campfire burning'],
  ],
  Markers: [
    ['treasure', 'Treasure', 'chest gold hoard loot'],
    ['star', 'Star', 'objective victory important'],
    ['flag', 'Flag', 'banner headquarters claim'],
    ['crown', 'Crown', 'king queen throne royal'],
    ['shield', 'Shield', 'knight defence guard arms'],
    ['key', 'Key', 'lock clue'],
    ['question', 'Question', 'rumour mystery unknown quest'],
    ['warning', 'Warning', 'danger hazard trap'],
    ['cross', 'Cross', 'x spot mark'],
    ['target', 'Target', 'objective goal'],
    ['compass', 'Compass', 'north rose'],
    ['party', 'Party', 'pawn token heroes players'],
  ],
} as const;

export type SymbolId = (typeof GROUPS)[keyof typeof GROUPS][number][0];

export const SYMBOL_SET: readonly MapSymbol[] = Object.entries(GROUPS).flatMap(([group, rows]) =>
  rows.map(([id, name, words]) => ({ id, name, group, words: words.split(' ') })),
);
