/** Which buttons are down. `spent` is the left button after a chord, whose release must not open a cell. */
export type Held = 'none' | 'left' | 'right' | 'middle' | 'both' | 'spent';
export type Button = 'left' | 'middle' | 'right';
export type ButtonChange = `${Button} ${'down' | 'up'}`;
export type ButtonStep = readonly [held: Held, click?: 'open' | 'flag' | 'chord'];

/**
 * The classic two-button mouse. A flag goes down with the press, so that one press of the right button can
 * flag and then join a chord. A chord fires once, on whichever button is released first.
 */
const STEPS: Record<Held, Partial<Record<ButtonChange, ButtonStep>>> = {
  none: { 'left down': ['left'], 'right down': ['right', 'flag'], 'middle down': ['middle'] },
  left: { 'left up': ['none', 'open'], 'right down': ['both'] },
  right: { 'right up': ['none'], 'left down': ['both'] },
  middle: { 'middle up': ['none', 'chord'] },
  both: { 'left up': ['right', 'chord'], 'right up': ['spent', 'chord'] },
  spent: { 'left up': ['none'], 'right down': ['both'] },
};

export function stepButtons(held: Held, change: ButtonChange): ButtonStep {
  return STEPS[held][change] ?? [held];
}
