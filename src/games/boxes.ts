import type { GameBox } from '../ui/contract.ts';
import { box as bubbles } from './bubbles/ui/box.ts';
import { box as freecell } from './freecell/ui/box.ts';
import { box as klondike } from './klondike/ui/box.ts';
import { box as mines } from './mines/ui/box.ts';
import { box as pegs } from './pegs/ui/box.ts';
import { box as wargame } from './wargame/ui/box.ts';

/** The games on the home page, in order. */
export const boxes: readonly GameBox[] = [mines, klondike, freecell, pegs, bubbles, wargame];
