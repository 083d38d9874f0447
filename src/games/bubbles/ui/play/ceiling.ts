// All that is above the bubbles.
import { clamp } from '../../../../core/maths.ts';
import type { Surface } from '../../../../ui/canvas/picture.ts';
import type { Board } from '../../rules/board.ts';
import { EMPTY, isContent } from '../../rules/bubbles.ts';
import type { Scenery } from '../../rules/design.ts';
import { TICKS_PER_SECOND } from '../../rules/flight.ts';
import { DIAMETER, FIELD, RADIUS } from '../../rules/grid.ts';
import { ticksBeforeRow } from '../../rules/modes.ts';
import type { Scene } from '../../rules/scene.ts';
import { BUBBLE } from '../paint/bubbles.ts';
import { beam, DANGER, FRAME, GAUGE, LAMP, masonry } from '../paint/court.ts';

/** A new row, or a shot that is fired unasked, is warned of this many ticks before. */
export const WARNING_TICKS = 2.5 * TICKS_PER_SECOND;
const MIDDLE = FIELD.width / 2;

type Overhead = { readonly scene: Scene; readonly board: Board; readonly scenery: Scenery };

/** `foot` is where its underside is now. */
export function paintCeiling(
  on: Surface,
  { scene, board, scenery }: Overhead,
  foot: number,
  tremble: number,
): void {
  const { left, right, pitch } = board.grid;
  const { design, ceilingIn = 0, descents = 0 } = scene;
  const [bar, y] = [beam(scenery, right - left), foot - FRAME.beam / 2];
  if (foot > 0) {
    for (let course = 0; course < descents; course++)
      on.put(
        masonry(scenery, right - left, pitch, course % 2 === 1),
        MIDDLE,
        Math.max(pitch / 2 - FRAME.beam, y - (course + 0.5) * pitch),
      );
    on.put(bar, MIDDLE, -FRAME.beam / 2);
  }
  if (design.mode) return;
  on.put(bar, MIDDLE + tremble, y);
  const lamps = design.ceiling ?? 0;
  const gap = Math.min(34, (right - left - 70) / lamps);
  for (let lamp = 0; lamp < lamps; lamp++) {
    const state = lamp >= ceilingIn ? 'out' : ceilingIn === 1 ? 'last' : 'lit';
    on.put(LAMP(state), MIDDLE + tremble + gap * (lamp - (lamps - 1) / 2), y, {
      size: Math.min(1.15, gap / 20),
    });
  }
}

/** It waits in the rack, over a gauge that fills as its time comes. */
export function paintNextRow(on: Surface, { scene, board, scenery }: Overhead, ticks: number): void {
  const { left, right, columns } = board.grid;
  const { design, nextRow } = scene;
  const { at, cells } = nextRow!;
  const first = left + RADIUS * (1 + columns - cells.length);
  cells.split('').forEach((sign, column) => {
    if (isContent(sign) && sign !== EMPTY)
      on.put(BUBBLE(sign), first + column * DIAMETER, -40, { size: 0.68, alpha: 0.8 });
  });
  on.put(beam(scenery, right - left), MIDDLE, -9, { down: 0.62 });
  // In steps, so that most frames have nothing to draw.
  const full = Math.round(120 * clamp(1 - (at - ticks) / ticksBeforeRow(design.mode!, ticks), 0, 1)) / 120;
  const length = right - left - 40;
  on.put(GAUGE('#2a1640'), MIDDLE, -9, { across: (length + 4) / 100, down: 1.2 });
  const tone = at - ticks < WARNING_TICKS ? DANGER : '#6fe8a8';
  on.put(GAUGE(tone), MIDDLE - (length * (1 - full)) / 2, -9, {
    across: (length * full) / 100,
    down: 0.8,
    alpha: Number(full > 0),
  });
}
