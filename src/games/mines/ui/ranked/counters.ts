import { t } from '../../../../core/language.ts';
import { decimal } from '../../../../core/words.ts';
import type { Cleanup } from '../../../../ui/contract.ts';
import { addElement } from '../../../../ui/element.ts';
import { percent } from '../../../../ui/words.ts';
import type { Scene } from '../../rules/scene.ts';
import type { Host } from './host.ts';
import { solvedInSight } from './solved.ts';
import './counters.css';

const NAMES = [t('Time'), t('Clicks'), t('3BV'), t('3BV/s'), t('Efficiency')];
const TICK_MS = 50;

/** A strip of running figures over the board. They come from the scene, so they tell nothing that it does not. */
export function addCounters({ table, controller, port }: Host): Cleanup {
  const strip = document.createElement('dl');
  strip.className = 'mines-counters';
  table.before(strip);
  const values = NAMES.map((name) => {
    const counter = addElement(strip, 'div', {});
    addElement(counter, 'dt', {}).textContent = name;
    return addElement(counter, 'dd', {});
  });

  let scene: Scene;
  let counted: { readonly scene: Scene; readonly solved: number } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(): void {
    if (counted?.scene !== scene) counted = { scene, solved: solvedInSight(scene) };
    const { solved } = counted;
    const { status, bbbv } = scene;
    const exact = status === 'ready' ? 0 : (port.time?.() ?? 0);
    const ms = bbbv ? Math.round(exact) : exact - (exact % 100);
    const clicks = scene.clicks + (bbbv ? 0 : controller.wasted);
    const texts = [
      decimal(ms / 1000, bbbv ? 3 : 1),
      String(clicks),
      bbbv ? `${solved}/${bbbv.total}` : String(solved),
      ms > 0 ? decimal((1000 * solved) / ms, 2) : '–',
      percent(solved, clicks),
    ];
    for (const [index, value] of values.entries())
      if (value.textContent !== texts[index]) value.textContent = texts[index]!;
    timer = status === 'playing' ? setTimeout(show, TICK_MS) : undefined;
  }

  const unwatch = port.watch(port.seats[0] ?? null, (latest) => {
    scene = latest;
    // The click's own frame has the board to draw.
    timer ??= setTimeout(show, counted ? TICK_MS : 0);
  });
  return () => {
    unwatch();
    clearTimeout(timer);
    strip.remove();
  };
}
