import type { Colour } from '../../../rules/objects.ts';
import type { Piece } from './edits.ts';

/** These add one object with a tap. */
export type Stamp = Colour | 'block' | 'brick' | 'bumper';
/** These take a drag, or two taps or more. */
export type Figure = 'line' | 'arc' | 'ring' | 'pen' | 'portal';
export type Tool = Stamp | Figure | 'erase' | 'reshape' | 'select' | 'paint' | 'motion';

/** In degrees: one step of turning the selection. */
export const TURN = 15;

const STAMPS: readonly Tool[] = ['blue', 'orange', 'green', 'block', 'brick', 'bumper'];
const FIGURES: readonly Tool[] = ['line', 'arc', 'ring', 'pen', 'portal'];

export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  blue: '1',
  orange: '2',
  green: '3',
  block: '4',
  erase: '5',
  reshape: '6',
  select: '7',
  line: '8',
  arc: '9',
  ring: '0',
  brick: 'B',
  bumper: 'U',
  portal: 'O',
  pen: 'P',
  paint: 'I',
  motion: 'V',
};

export function isTool(name: string): name is Tool {
  return name in TOOL_KEYS;
}

export function isStamp(tool: Tool): tool is Stamp {
  return STAMPS.includes(tool);
}

export function isFigure(tool: Tool): tool is Figure {
  return FIGURES.includes(tool);
}

/** A stamp that has no colour of its own keeps the last one. */
export function pieceOf(stamp: Stamp, { colour }: Piece): Piece {
  return stamp === 'block' || stamp === 'brick' || stamp === 'bumper'
    ? { form: stamp, colour }
    : { form: 'peg', colour: stamp };
}
