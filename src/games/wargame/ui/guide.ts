import { t } from '../../../core/language.ts';
import type { Guide } from '../../../ui/contract.ts';
import { TABLE_KEYS } from '../../../maps/ui/table/keys.ts';

export const guide: Guide = {
  aim: t('Have the most points when the last turn ends: hold the objectives, and wear the enemy down.'),
  rules: [
    t(
      'Each turn, give any of your units a path to march and a hex to attack. The rest hold. Nothing moves until you send your orders.',
    ),
    t(
      'All sides march at once, a hex at a time. A unit stops when it comes beside an enemy, and enemies that make for one hex both stay out.',
    ),
    t(
      'Rough ground and rivers cost more movement, and roads less. A unit can always march one hex. Where there are railways, a few units a turn can go by train, so long as they keep nearer to their own side’s objectives than to the enemy’s.',
    ),
    t(
      'Attacks on one hex add up, and are set against its defence. Those odds and a die give the result. An attack lapses if no enemy is there after the march.',
    ),
    t('Hills, woods and towns help a defender. An attack across a river counts half.'),
    t('You see only the enemies near your own units, and those in woods only from next door.'),
    t('An objective belongs to whoever last stood on it at the end of a turn.'),
    t(
      'Some scenarios play in phases, with stacks, supply, leaders and choices in battle. The top of the map then says whose phase or choice it is.',
    ),
    t('A scenario can change all of these numbers. Its own are under Briefing and tables.'),
    t(
      'You play the first side against the computer. Choose sides lets you take another, or pass one device between people.',
    ),
  ],
  glossary: [
    [
      t('Counter'),
      t('A unit. Its three numbers are attack, defence and movement. Each side has its own shape and badge.'),
    ],
    [t('Symbols'), t('A cross is infantry, a half-filled box cavalry, and a dot artillery.')],
    [
      t('Step'),
      t('A share of a unit’s strength, shown as a block on its counter. With none left it is removed.'),
    ],
    [t('Star, ball'), t('On a counter’s corner: how far a leader commands, or how far guns fire.')],
    [t('Orange arrow'), t('An attack that you have not ordered, but that the scenario compels.')],
    [t('Standing orders'), t('How your losses, retreats and advances are chosen when you are not asked.')],
    [t('Odds'), t('Attack against defence, rounded down to a column of the combat table.')],
    [
      t('Zone of control'),
      t(
        'The hexes beside a unit. An enemy stops there, cannot slip from one to another, and cannot retreat into one.',
      ),
    ],
    [t('Fog'), t('The shaded hexes, where you would not see an enemy.')],
    [t('Sighting'), t('A faded counter: where an enemy was last seen, and in which turn.')],
    [t('Objective'), t('A ringed hex with a flag, which shows its holder and its points.')],
    [
      t('Seal'),
      t(
        'A fingerprint of the secret key from which all dice follow. The key is shown and checked at the end.',
      ),
    ],
  ],
  mouse: [
    [t('Click a counter, then a hex or an enemy'), t('March, or attack')],
    [t('Drag from a counter'), t('Draw its path hex by hex')],
    [t('Shift and click'), t('Add a hex to the path, or to the attack')],
    [t('Click a stack again'), t('Take its units one at a time')],
    [t('Right-click a counter'), t('Cancel its order')],
    [t('Drag the map; Ctrl and wheel'), t('Pan; zoom')],
  ],
  touch: [
    [t('Tap a counter, then a hex or an enemy'), t('March, or attack')],
    [t('Drag from the selected counter'), t('Draw its path hex by hex')],
    [t('Tap a stack again'), t('Take its units one at a time')],
    [t('Hold a counter'), t('Cancel its order')],
    [t('Drag or pinch'), t('Pan and zoom')],
  ],
  keys: [
    ...TABLE_KEYS,
    [
      t('Enter or Space'),
      t('Pick the unit, hex or enemy at the cursor; with Shift, add the hex to the path'),
    ],
    [t('] or ['), t('The next unit, or the one before')],
    ['E', t('Go to the next enemy or objective')],
    [t('M or A'), t('March to the cursor, or attack it, whatever stands there')],
    ['X', t('March off the map, where there is an exit')],
    [t('1 to 9'), t('Answer a choice in battle')],
    [t('S or C'), t('Shade the hexes that are out of supply, or of command')],
    [t('Delete', undefined, 'the key'), t('Cancel the unit’s order')],
    [t('Ctrl+Enter'), t('Send the orders')],
    ['H', t('Have the computer suggest orders, except online')],
    ['W', t('Watch the last turn again')],
    [t('Escape'), t('Put the unit down, or skip the playback')],
  ],
};
