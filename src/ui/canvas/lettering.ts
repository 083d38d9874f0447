import { downwards, EDGE } from './brush.ts';
import type { Picture } from './picture.ts';

/** Fat letters, lit from above, with a dark edge that can be read on any scenery. `size` is in field units. */
export function lettering(text: string, colour: string, size: number): Picture {
  // Letters of the CJK scripts are as wide as they are tall.
  const width =
    size * (0.6 + text.split('').reduce((sum, letter) => sum + (letter > '\u2e7f' ? 1 : 0.66), 0));
  return {
    key: `lettering ${colour} ${size} ${text}`,
    width,
    height: 1.6 * size,
    paint(pen) {
      Object.assign(pen, {
        font: `900 ${size}px 'Nunito Variable', sans-serif`,
        textAlign: 'center',
        // A canvas is never mirrored, but its words must put their "!" at the right end.
        direction: /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(text) ? 'rtl' : 'ltr',
        lineWidth: size / 5,
        strokeStyle: EDGE,
        fillStyle: downwards(pen, -0.45 * size, 0.2 * size, ['#fff', colour]),
      });
      const most = width - 0.3 * size;
      pen.strokeText(text, 0, 0.4 * size, most);
      pen.strokeText(text, 0, 0.33 * size, most);
      pen.fillText(text, 0, 0.33 * size, most);
    },
  };
}
