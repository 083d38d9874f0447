// One moment of a turn's playback.
import { clamp } from '../../../../core/maths.ts';
import { between, type Point } from '../../../../kits/hex/index.ts';
import { DARK, LIGHT } from '../../../../maps/counters/inks.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { disc, type Pen, ring, slab } from '../../../../ui/canvas/pen.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Battle, Scene, Unit } from '../../rules/scene.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import { ALONE, type Slot, slotsOf } from '../paint/stacks.ts';
import { placed } from '../paint/counters.ts';
import { paintText } from '../../../../maps/ui/table/lettering.ts';
import { ATTACK, GOLD } from '../paint/colours.ts';
import { type Figure, paintPicture, type Props, shifted, type Tag } from '../paint/board-picture.ts';
import { inSight, type Painting } from '../../../../maps/ui/table/layer.ts';
import { accountsOf, hexesOf } from './reports/battles.ts';
import { unitsAfter } from './reports/phase-reports.ts';
import type { Beat } from './reports/playback.ts';
import { arrowsOf, fateTags, resultTag, seenBy, thrustsOf } from './pictures.ts';

/** The shares of a battle's beat at which the attackers strike, and at which the die comes to rest. */
const [STRIKE, ROLLED] = [0.16, 0.45];
/** By face: which of the nine places on a die have a pip, row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** With more units than this, a march has no arrows and the fog waits for it to end, or it would stutter. */
const MOST_FOR_DETAIL = 300;

/** Returns what paints the beat when a share of it has gone. Without motion, it shows only how it ends. */
export function framesOf(props: Props, scene: Scene, beat: Beat): (gone: number) => Painting {
  const { kind, report, units, objectives, battles, fought, change } = beat;
  const { lookup } = props;
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  const isPlain = kind === 'march' && units.length > MOST_FOR_DETAIL;
  const orders = !isPlain && (kind === 'orders' || kind === 'march') ? report.orders : [];
  const starts = new Map(orders.length > 0 ? report.before.map((unit) => [unit.id, unit]) : []);
  const fixed = {
    objectives,
    seen: seenBy(scene, isPlain ? report.before : units),
    marches: orders
      .flatMap((order) => (order.path ? arrowsOf(scene, starts.get(order.unit)!, order).marches : []))
      .map((arrow) => ({ ...arrow, faint: kind === 'march' })),
    attacks: battles.flatMap((battle) =>
      battle.attackers.flatMap((id) => thrustsOf(scene, byId.get(id)!.hex, hexesOf(battle))),
    ),
  };
  const { stacking, kinds } = scene.rules;
  const slots = [units, stacking ? unitsAfter(units, [change]) : []].map((each) =>
    slotsOf(stacking ? each : [], kinds),
  );
  const results =
    fought.length === 0 || kind === 'battle' || kind === 'losses'
      ? fought.map((battle) => resultTag(scene, battle))
      : fateTags(scene, accountsOf(scene, report), unitsAfter(units, [change]));
  const tagsAt = (share: number): Tag[] => [
    ...results,
    ...battles.map((battle) => {
      const tag = resultTag(scene, battle, 0.28);
      return share < ROLLED
        ? { ...tag, text: scene.rules.combat.columns[battle.column]!, colour: ATTACK }
        : tag;
    }),
    ...change.losses.map(({ unit, hex, steps }) => ({
      text: `−${byId.get(unit)!.steps - steps}`,
      at: shifted(lookup.pointOf(hex), 0.3, 0.2 - 0.3 * share),
      colour: ATTACK,
      size: 0.3,
    })),
  ];
  return (gone) => (pen, sight) => {
    const share = motionWanted() ? gone : 1;
    const isShown = ({ hex }: { hex: HexId }): boolean => inSight(sight, lookup.pointOf(hex));
    const figures = figuresOf(scene, { ...beat, units: units.filter(isShown) }, share, slots);
    paintPicture(pen, sight, props, { ...fixed, figures, tags: tagsAt(share) });
    for (const battle of battles.filter(isShown))
      paintBattle(pen, lookup.pointOf(battle.hex), battle, scene.rules.combat.results.length, share);
    for (const { hex, to } of kind === 'capture' ? report.captures : [])
      paintRipple(pen, lookup.pointOf(hex), scene.sides[to]!.colour, share);
  };
}

/** `slots` are the places in their stacks, as the beat begins and as it ends. */
function figuresOf(
  scene: Scene,
  { kind, units, change, battles }: Beat,
  share: number,
  slots: readonly ReadonlyMap<number, Slot>[],
): Figure[] {
  const lookup = lookupOf(scene.map);
  const moves = new Map(change.moves.map(({ unit, to }) => [unit, to]));
  const losses = new Map(change.losses.map(({ unit, steps }) => [unit, steps]));
  const vanished = new Set(change.vanished);
  const targets = new Map(battles.flatMap(({ attackers, hex }) => attackers.map((id) => [id, hex] as const)));
  const eased = kind === 'march' ? share : share * (2 - share);

  const figureOf = (face: Unit): Figure & { face: Unit } => {
    const at = lookup.pointOf(face.hex);
    const [to, steps, target] = [moves.get(face.id), losses.get(face.id), targets.get(face.id)];
    if (to)
      return { face, at: between(at, lookup.pointOf(to), eased), size: 1 + 0.06 * Math.sin(Math.PI * share) };
    if (target)
      return {
        face,
        at: between(at, lookup.pointOf(target), 0.28 * Math.max(0, 1 - Math.abs(share / STRIKE - 1))),
      };
    if (steps === 0) return { face, at, opacity: 1 - share, size: 1 - 0.5 * share };
    // It is turned over, as a printed counter would be.
    if (steps !== undefined)
      return {
        face: share < 0.5 ? face : { ...face, steps },
        at,
        width: Math.abs(Math.cos(Math.PI * share)),
      };
    return { face, at, opacity: vanished.has(face.id) ? 1 - share : 1 };
  };
  const arriving = change.appeared.map((face) => ({
    face,
    at: lookup.pointOf(face.hex),
    opacity: share,
    size: 1.3 - 0.3 * eased,
  }));
  const figures = [...units.map(figureOf), ...arriving];
  if (slots.every(({ size }) => size === 0)) return figures;
  return figures
    .map((figure) => {
      const [from, to] = slots.map((each) => each.get(figure.face.id) ?? ALONE);
      const { x, y } = between(from!, to!, eased);
      const size = (figure.size ?? 1) * (from!.size + (to!.size - from!.size) * eased);
      return { ...figure, at: shifted(figure.at, x, y), size, depth: (share < 0.5 ? from : to)!.depth };
    })
    .toSorted((a, b) => b.depth - a.depth);
}

function paintBattle(pen: Pen, at: Point, { die }: Battle, faces: number, share: number): void {
  if (share < STRIKE) return;
  const rolled = clamp((share - STRIKE) / (ROLLED - STRIKE), 0, 1);
  paintRipple(pen, at, GOLD, rolled);
  const face = ((die - 1 + 5 * Math.ceil(5 * (1 - rolled))) % faces) + 1;
  placed(pen, at.x, at.y - 0.98 - 0.2 * Math.sin(Math.PI * rolled), 0.01, () => {
    pen.rotate(2 * Math.PI * (1 - rolled) ** 2);
    slab(pen, -27, -27, 54, 57, 12, DARK);
    slab(pen, -24, -24, 48, 48, 9, LIGHT);
    if (faces > PIPS.length) return paintText(pen, String(face), { x: 0, y: 0 }, 34, DARK);
    for (const pip of PIPS[face - 1]!)
      disc(pen, 13 * ((pip % 3) - 1), 13 * (Math.floor(pip / 3) - 1), 5, DARK);
  });
}

function paintRipple(pen: Pen, { x, y }: Point, colour: string, share: number): void {
  pen.globalAlpha = 1 - share;
  ring(pen, x, y, 0.4 + 0.9 * share, 0.16, colour);
  pen.globalAlpha = 1;
}
