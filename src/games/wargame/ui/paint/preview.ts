import { overview } from '../../../../maps/ui/previews.ts';
import { frame } from '../../../../ui/canvas/pen.ts';
import { groundOf } from '../../rules/board/ground.ts';
import type { Scenario } from '../../rules/scenario.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import { Counters } from './counters.ts';

/** Beyond this enlargement, too little of a long map would be left. */
const MOST_CROPPED = 1.6;

/** The map, cropped to fill the picture, and the counters that start on it. */
export function paintPreview(canvas: HTMLCanvasElement, scenario: Scenario, width: number): void {
  const lookup = lookupOf(scenario.map);
  const { paper } = lookup;
  const pen = Object.assign(canvas, { width, height: Math.round(0.8 * width) }).getContext('2d')!;
  const fits = [canvas.width / paper.width, canvas.height / paper.height];
  const scale = Math.min(Math.max(...fits), MOST_CROPPED * Math.min(...fits));
  const whole = overview(lookup.sheet, Math.ceil(paper.width * scale), Math.ceil(paper.height * scale));
  frame(pen, {
    x: (canvas.width - paper.width * scale) / 2,
    y: (canvas.height - paper.height * scale) / 2,
    scale,
  });
  pen.drawImage(whole, 0, 0, paper.width, paper.height);
  pen.translate(-paper.x, -paper.y);
  const counters = new Counters(scenario);
  counters.fit(pen, (1.4 * scale) / devicePixelRatio, false);
  for (const { side, kind, hex, own, turn = 1 } of scenario.units)
    if (turn === 1)
      counters.paint(
        pen,
        { side, kind, steps: groundOf(scenario).kind(kind).steps, ...(own && { own }) },
        lookup.pointOf(hex),
      );
}
