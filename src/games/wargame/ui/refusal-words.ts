import { t } from '../../../core/language.ts';
import type { Reason } from '../rules/referee/refuse.ts';

const REFUSALS: Readonly<Record<string, string>> = {
  'no-side': t('Only a side in the game can do that.'),
  'wrong-game': t('These orders are for another game.'),
  'wrong-side': t('These orders are for another side.'),
  'turn-resolved': t('That turn has already been played.'),
  'turn-not-begun': t('That turn has not begun.'),
  'not-your-go': t('It is another side’s go.'),
  'already-ready': t('This side is already ready.'),
  repeated: t('These orders have already arrived.'),
  superseded: t('Later orders have already arrived.'),
  'not-your-unit': t('That is not one of your units.'),
  'ordered-twice': t('A unit can have only one order.'),
  'no-such-hex': t('That hex is not on the map.'),
  'broken-path': t('Each hex of a path must be next to the one before.'),
  immobile: t('This unit cannot move.'),
  impassable: t('This unit cannot go there.'),
  'too-far': t('That is too far for one turn.'),
  'enemy-in-the-way': t('An enemy stands there.'),
  'zone-of-control': t('A unit cannot step from one enemy zone of control into another.'),
  'no-railway': t('A train must keep to the railway.'),
  'line-not-held': t('A train cannot go nearer to an enemy’s objective than to one of yours.'),
  'too-close-to-board': t('A unit cannot board a train in an enemy zone of control.'),
  'no-trains-left': t('All your trains are in use this turn.'),
  'attack-from-train': t('A unit cannot attack in the turn that it goes by train.'),
  'cannot-attack': t('This unit cannot attack.'),
  'out-of-range': t('A unit can attack only a hex beside its path, or within its range.'),
  'phase-resolved': t('That phase has already been played.'),
  'phase-missing': t('Orders for this scenario must give their phase.'),
  'choice-first': t('A battle is waiting for a choice.'),
  'no-choice': t('There is no such choice to make.'),
  'not-an-option': t('That is not one of the choices.'),
  'wrong-phase': t('That cannot be done in this phase.'),
  'not-this-unit': t('This unit takes no orders in this phase.'),
  'held-by-zone': t('Only a battle gets a unit out of an enemy zone of control.'),
  'one-hex-only': t('An attack can take in only one hex.'),
  'no-exit': t('A unit cannot leave the map there.'),
  'attack-and-exit': t('A unit that leaves the map cannot attack.'),
  'not-in-area': t('This unit cannot be placed there.'),
  'no-room': t('There is no room in that hex.'),
  'full-strength': t('This unit is at full strength.'),
  'cut-off': t('A unit that is cut off from supply takes no replacements.'),
  'no-replacements-left': t('All your replacements are in use this turn.'),
  offline: t('No connection. Your orders are kept on this device: send them again when you are back.'),
  'game-over': t('The game is over.'),
} satisfies Record<Reason | 'offline' | 'game-over', string>;

/** A code may have a unit's id after it. */
export function refusalWords(code: string): string {
  return REFUSALS[code.split(':')[0]!] ?? t('That was refused ({code}).', { code });
}
