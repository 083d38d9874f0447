// The two glass tubes beside the field: the balls that are left, and the meter. In a duel each side has a tube of balls.
import { placed } from '../../../../ui/canvas/brush.ts';
import { lettering } from '../../../../ui/canvas/lettering.ts';
import type { Pen } from '../../../../ui/canvas/pen.ts';
import { type Picture, pictures, type Surface } from '../../../../ui/canvas/picture.ts';
import { percent } from '../../../../ui/words.ts';
import { MULTIPLIERS } from '../../rules/arcade.ts';
import { colourOf, FIELD } from '../../rules/objects.ts';
import { Fate, type Scene, sidesOf } from '../../rules/scene.ts';
import type { Scenery } from '../../rules/setup.ts';
import { BALL_PICTURE, type BallLook } from '../paint/cannon.ts';
import { barAt, METER_BAR, METER_BARS, paintTube, TUBE } from '../paint/fittings.ts';

/** The middles of the tubes. */
export const TUBES = [-68, FIELD.width + 68] as const;
const BALL_GAP = 35;
/** From the bottom of the meter to its top. */
const HEATS = ['#ffd83c', '#ffb020', '#ff8a14', '#ff5a30', '#ff3c8c'];

const LARGE_BALL = pictures<BallLook>('large ball', 64, 64, (pen, look) =>
  placed(pen, 0, 0, 1.55, 0, () => BALL_PICTURE(look).paint(pen)),
);

export function paintTubes(pen: Pen, scenery: Scenery): void {
  for (const x of TUBES) paintTube(pen, x, scenery);
}

export function ballOf({ design }: Scene, seat: number): BallLook {
  return !design.duel ? 'plain' : seat === 0 ? 'first' : 'second';
}

export function putGauges(on: Surface, scene: Scene): void {
  sidesOf(scene).forEach(({ shotsLeft, fire }, seat) => {
    const gap = Math.min(BALL_GAP, (TUBE.bottom - TUBE.top - BALL_GAP) / Math.max(1, shotsLeft - 1));
    for (let ball = 0; ball < shotsLeft; ball++) {
      const look = shotsLeft - ball <= fire ? 'fire' : ballOf(scene, seat);
      on.put(LARGE_BALL(look), TUBES[seat]!, TUBE.bottom - BALL_GAP / 2 - ball * gap);
    }
    on.put(dial(String(shotsLeft), shotsLeft > 2 ? '#d8e4ff' : '#ff7868'), TUBES[seat]!, TUBE.dial);
  });
  if (!scene.design.duel) putMeter(on, scene);
}

function dial(text: string, colour: string): Picture {
  return lettering(text, colour, text.length > 3 ? 22 : text.length > 2 ? 30 : 40);
}

/** With arcade scoring it shows the way to each multiplier, and otherwise the way to the goal. */
function putMeter(on: Surface, scene: Scene): void {
  const { design, progress, target, multiplier = 1 } = scene;
  const isArcade = design.scoring === 'arcade';
  const share =
    isArcade && design.goal === 'score' ? orangeShare(scene) : Math.min(1, progress / (target || 1));
  for (let bar = 0; bar < METER_BARS; bar++) {
    const heat = HEATS[Math.floor((bar * HEATS.length) / METER_BARS)]!;
    on.put(METER_BAR(heat), TUBES[1], barAt(bar), { alpha: bar + 1 <= share * METER_BARS ? 1 : 0.16 });
  }
  if (isArcade) {
    for (const { share: from, times } of MULTIPLIERS.slice(1))
      on.put(
        lettering(`×${times}`, times <= multiplier ? '#ffe27a' : '#a8b4e0', 24),
        TUBES[1],
        barAt(from * METER_BARS - 0.5),
      );
  }
  const left =
    design.goal === 'orange' ? String(Math.max(0, target - progress)) : percent(Math.floor(100 * share), 100);
  on.put(dial(isArcade ? `×${multiplier}` : left, '#ffb030'), TUBES[1], TUBE.dial);
}

function orangeShare({ design, fates }: Scene): number {
  let [all, lit] = [0, 0];
  design.objects.forEach((object, index) => {
    if (colourOf(object) !== 'orange') return;
    all++;
    lit += Number(fates[index] !== Fate.standing);
  });
  return lit / (all || 1);
}
