import { boundsOfSize, centreOf, hexesIn, hexId } from '../../src/kits/hex/index.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { Editor } from '../../src/maps/ui/editor/state/editor.ts';
import { ToolController } from '../../src/maps/ui/editor/tools/index.ts';

export const LAYOUTS = ['flat', 'pointy'].flatMap((orientation) =>
  ['odd', 'even'].map((parity) => ({ orientation, parity })),
);
export const hex = (id) => ({ x: Number(id.slice(0, 2)), y: Number(id.slice(2)) });

export function editing({ layout = LAYOUTS[0], size = 12, ...plan } = {}) {
  const bounds = boundsOfSize(size, size);
  const base = { hexes: Array.from(hexesIn(bounds), (each) => [each, { terrain: 'plain' }]) };
  const map = createMap({
    title: 'Test',
    bounds,
    layout,
    base,
    variants: [{ name: 'A' }, { name: 'B' }],
    ...plan,
  });
  const told = [];
  const editor = new Editor(map, { notify: (text) => told.push(text), announce() {} });
  editor.follow();
  const controller = new ToolController(editor);
  const point = (at) => (typeof at === 'string' ? centreOf(layout, hex(at)) : at);
  /** One place is a tap, and more are a drag. */
  function use(tool, first, ...rest) {
    if (tool) editor.take(tool);
    if (rest.length === 0) return controller.tap(point(first));
    controller.begin(point(first));
    for (const at of rest) controller.reach(point(at));
    return controller.finish();
  }
  const where = (field, value) =>
    [...hexesIn(bounds)]
      .filter((each) => editor.sheet.value.hex(each)[field] === value)
      .map((each) => hexId(bounds, each));
  return { map, editor, controller, use, where, told, point };
}
