import type { Scene } from '../../../kits/cards/patience.ts';
import { kindOf, type SeenPile, suitOfFoundation } from '../../../kits/cards/piles.ts';
import { boxOf, isDealtOut, overlapOf, type TableLayout } from './arrange.ts';
import type { Rect } from './berths.ts';
import { isUpright, LOW_WINDOW, REMARK } from './frames.ts';
import { isInTableau, isUnderOthers } from './plan.ts';

/** About the size of a remark beside the slope of a shape that has all of a low table's height. */
const NARROW_REMARK = { width: 176, height: 150 };

/** The box in which a remark hides least of what could be played, and above all of what it speaks of. */
export function clearSpace(scene: Scene, layout: TableLayout, spokenOf: readonly Rect[] = []): Rect {
  const { window, tray } = layout;
  const { edge } = REMARK;
  const wide = { width: Math.min(REMARK.width, window.width - 2 * edge), height: REMARK.height };
  const isLowShape =
    scene.terms.ruleFile?.tableau.kind === 'shape' && !isUpright(window) && window.height < LOW_WINDOW;
  const stock = layout.piles.get('stock')?.base;
  const boxes = (isLowShape ? [wide, NARROW_REMARK] : [wide]).flatMap((size) => {
    const lefts = [(window.width - size.width) / 2, edge, window.width - size.width - edge];
    if (size === NARROW_REMARK && stock && stock.x > window.width / 2)
      lefts.push(stock.x - size.width - edge / 2);
    const tops = [window.height - size.height - edge, tray - size.height - edge, edge];
    return tops.flatMap((y) => lefts.map((x) => ({ x, y, ...size })));
  });
  const kept = [
    ...spokenOf.map((box): Kept => [box, 50]),
    ...scene.piles.flatMap((pile) => keptOf(scene, layout, pile)),
  ];
  const hidden = (box: Rect): number =>
    kept.reduce((sum, [part, worth]) => sum + worth * overlapOf(box, part), 0);
  return boxes.reduce((best, box) => (hidden(box) < hidden(best) ? box : best));
}

/** A part of the table, and how much it matters that it stays in sight. */
type Kept = readonly [box: Rect, worth: number];

function keptOf(scene: Scene, layout: TableLayout, { name, down, up }: SeenPile): Kept[] {
  const top = boxOf(layout, name);
  if (suitOfFoundation(name)) return [[top, 0.1]];
  if (name === 'stock' && isDealtOut(scene)) return [];
  if (!isInTableau(name)) {
    // Once the game is over there is nothing to reach for.
    const worth = scene.status === 'playing' ? 5 : 0.01;
    return [layout.piles.get(name)!.base, top].map((box) => [box, worth]);
  }
  if (kindOf(name) === 'column')
    return [
      [top, 1],
      [boxOf(layout, name, down), 0.3],
    ];
  return up.length === 0 ? [] : [[top, isUnderOthers(scene, name) ? 0.1 : 2]];
}
