import type { Guide } from '../../../ui/contract.ts';
import { TABLE_KEYS } from '../../../maps/ui/table/keys.ts';

export const guide: Guide = {
  aim: 'Have the most points when the last turn ends: hold the objectives, and wear the enemy down.',
  rules: [
    'Each turn, give any of your units a path to march and a hex to attack. The rest hold. Nothing moves until you send your orders.',
    'All sides march at once, a hex at a time. A unit stops when it comes beside an enemy, and enemies that make for one hex both stay out.',
    'Rough ground and rivers cost more movement, and roads less. A unit can always march one hex. Where there are railways, a few units a turn can go by train, so long as they keep nearer to their own side’s objectives than to the enemy’s.',
    'Attacks on one hex add up, and are set against its defence. Those odds and a die give the result. An attack lapses if no enemy is there after the march.',
    'Hills, woods and towns help a defender. An attack across a river counts half.',
    'You see only the enemies near your own units, and those in woods only from next door.',
    'An objective belongs to whoever last stood on it at the end of a turn.',
    'A scenario can change all of these numbers. Its own are under Briefing and tables.',
    'You play the first side against the computer. Choose sides lets you take another, or pass one device between people.',
  ],
  glossary: [
    [
      'Counter',
      'A unit. Its three numbers are attack, defence and movement. Each side has its own shape and badge.',
    ],
    ['Symbols', 'A cross is infantry, a half-filled box cavalry, and a dot artillery.'],
    ['Step', 'A share of a unit’s strength, shown as a block on its counter. With none left it is removed.'],
    ['Odds', 'Attack against defence, rounded down to a column of the combat table.'],
    [
      'Zone of control',
      'The hexes beside a unit. An enemy stops there, cannot slip from one to another, and cannot retreat into one.',
    ],
    ['Fog', 'The shaded hexes, where you would not see an enemy.'],
    ['Sighting', 'A faded counter: where an enemy was last seen, and in which turn.'],
    ['Objective', 'A ringed hex with a flag, which shows its holder and its points.'],
    [
      'Seal',
      'A fingerprint of the secret key from which all dice follow. The key is shown and checked at the end.',
    ],
  ],
  mouse: [
    ['Click a counter, then a hex or an enemy', 'March, or attack'],
    ['Drag from a counter', 'Draw its path hex by hex'],
    ['Shift and click', 'Add a hex to the path'],
    ['Right-click a counter', 'Cancel its order'],
    ['Drag the map; Ctrl and wheel', 'Pan; zoom'],
  ],
  touch: [
    ['Tap a counter, then a hex or an enemy', 'March, or attack'],
    ['Drag from the selected counter', 'Draw its path hex by hex'],
    ['Hold a counter', 'Cancel its order'],
    ['Drag or pinch', 'Pan and zoom'],
  ],
  keys: [
    ...TABLE_KEYS,
    ['Enter or Space', 'Pick the unit, hex or enemy at the cursor; with Shift, add the hex to the path'],
    ['] or [', 'The next unit, or the one before'],
    ['E', 'Go to the next enemy or objective'],
    ['M or A', 'March to the cursor, or attack it, whatever stands there'],
    ['Delete', 'Cancel the unit’s order'],
    ['Ctrl+Enter', 'Send the orders'],
    ['H', 'Have the computer suggest orders, except online'],
    ['W', 'Watch the last turn again'],
    ['Escape', 'Put the unit down, or skip the playback'],
  ],
};
