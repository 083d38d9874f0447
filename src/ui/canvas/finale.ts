import type { Effect } from '../sound.ts';
import type { Extent, Point } from '../viewport/camera.ts';
import { downwards, line, shape, spread, twice } from './brush.ts';
import { easeOut, overshoot } from './easing.ts';
import { lettering } from './lettering.ts';
import { type Particles, SPARK, TWINKLE } from './particles.ts';
import type { Picture } from './picture.ts';

const COLOURS = ['#ff5a4f', '#ffc53d', '#3fd0a0', '#5aa9ff', '#d58bff'];
const CLIMB_MS = 380;
const BLOOM = { ms: 1000, sparks: 18, reach: 190 };
const RAYS = 14;

/** Painted small, as it is all soft edges. */
const SUNBURST: Picture = {
  key: 'sunburst',
  width: 360,
  height: 360,
  paint(pen) {
    pen.fillStyle = spread(pen.createRadialGradient(0, 0, 10, 0, 0, 180), ['#fff6c8f2', '#ffd25a00']);
    for (let ray = 0; ray < RAYS; ray++) {
      pen.moveTo(0, 0);
      pen.arc(0, 0, 180, (2 * Math.PI * ray) / RAYS, (2 * Math.PI * (ray + 0.5)) / RAYS);
    }
    pen.fill();
  },
};

function ribbon(width: number): Picture {
  return {
    key: `ribbon ${width}`,
    width,
    height: 190,
    paint(pen) {
      const [end, fold] = [width / 2 - 4, width / 2 - 62];
      twice(pen, () =>
        shape(pen, `M${fold - 40} -22H${end}l-30 52l30 52H${fold - 40}z`, '#9c1739', 5, '#5c0f2b'),
      );
      const cloth = downwards(pen, -75, 60, ['#ff6f61', '#c21f45']);
      shape(pen, `M${-fold} -48Q0 -88 ${fold} -48V62Q0 30 ${-fold} 62z`, cloth, 5, '#5c0f2b');
      pen.lineCap = 'butt';
      line(pen, `M${3 - fold} -38Q0 -78 ${fold - 3} -38M${3 - fold} 51Q0 20 ${fold - 3} 51`, 4, '#ffd875');
    },
  };
}

/** A ribbon that springs open in a sunburst, with a few words on it. */
export function banner(
  particles: Particles,
  { x, y }: Point,
  width: number,
  text: string,
  ms: number,
  delay = 0,
): void {
  const room = width - 130;
  const size = Math.min(76, Math.floor((100 * room) / lettering(text, '', 100).width));
  const [cloth, words] = [ribbon(width), lettering(text, '#ffe27a', size)];
  particles.add(delay, ms, (on, share) => {
    const age = share * ms;
    const alpha = Math.min(1, (ms - age) / 250);
    on.put(SUNBURST, x, y, {
      size: (width / 330) * easeOut(Math.min(1, age / 500)),
      turn: age / 2600,
      alpha,
    });
    on.put(cloth, x, y, { across: overshoot(Math.min(1, age / 350)), alpha });
    on.put(words, x, y - 8, { size: overshoot(Math.min(1, Math.max(0, age - 150) / 350)), alpha });
  });
}

/** They climb from the foot of `sky` and burst in its upper part, all within `ms`. Returns their sounds. */
export function fireworks(
  particles: Particles,
  sky: Point & Extent,
  count: number,
  ms: number,
  delay = 0,
): Effect[] {
  const gap = Math.max(0, ms - CLIMB_MS - BLOOM.ms) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index): Effect[] => {
    const [colour, from] = [COLOURS[index % COLOURS.length]!, delay + index * gap];
    // The golden ratio spreads them, so that no two in a row burst together.
    const x = sky.x + sky.width * (0.1 + 0.8 * ((0.2 + index * 0.618) % 1));
    const y = sky.y + sky.height * (0.12 + Math.random() * 0.35);
    particles.add(from, CLIMB_MS, (on, share) =>
      on.put(SPARK(colour), x, y + (sky.y + sky.height - y) * (1 - share) ** 2, {
        down: 1 + 5 * (1 - share),
      }),
    );
    particles.flash({ x, y }, 110, colour, 300, from + CLIMB_MS);
    bloom(particles, { x, y }, colour, from + CLIMB_MS);
    const bursts = (from + CLIMB_MS) / 1000;
    return [
      { pitch: 120, length: 0.3, volume: 0.3, wave: 'noise', delay: bursts },
      { pitch: 5000, length: 0.35, volume: 0.05, wave: 'noise', slide: -9, delay: bursts + 0.1 },
    ];
  }).flat();
}

function bloom(particles: Particles, { x, y }: Point, colour: string, delay: number): void {
  particles.add(delay, BLOOM.ms, (on, share) => {
    const [far, sag, alpha] = [BLOOM.reach * easeOut(share), 70 * share * share, 3 * (1 - share)];
    for (let spark = 0; spark < BLOOM.sparks; spark++) {
      const turn = (2 * Math.PI * spark) / BLOOM.sparks;
      const [across, down] = [far * Math.cos(turn), far * Math.sin(turn)];
      on.put(SPARK(colour), x + across, y + down + sag, {
        turn,
        across: 1 + 3 * (1 - share),
        down: 0.8,
        alpha,
      });
      if (spark % 2 === 0)
        on.put(TWINKLE(colour), x + 0.55 * across, y + 0.55 * down + sag, {
          size: 0.6 + 0.3 * Math.sin(spark + 25 * share),
          alpha,
        });
    }
  });
}
