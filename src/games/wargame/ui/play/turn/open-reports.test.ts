import { signal } from '@preact/signals';
import { expect, onTestFinished, test, vi } from 'vitest';
import { classicWar, phases } from '../../../../../../tests/support/classic-wargame.ts';
import { playPhase } from '../../../../../../tests/support/wargame.ts';
import { OpenReports } from './open-reports.ts';

test('a report that is left open holds a turn’s worth, even at the end, when the scene has every turn’s', () => {
  vi.stubGlobal('cancelAnimationFrame', () => {});
  onTestFinished(() => void vi.unstubAllGlobals());
  const play = classicWar(
    ['0101 infantry', '0808 infantry'],
    { phases: phases('move 0, move 1') },
    { turns: 3 },
  );
  const controller = { plan: signal(), choosing: { choice: signal() } };
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- the real ones need a page.
  const open = new OpenReports(controller, { viewport: { camera: {} }, mark() {}, include() {} });
  while (!play.outcome) {
    controller.scene = playPhase(play).scene(null);
    open.add(controller.scene.reports.slice(-1), []);
  }
  expect([controller.scene.reports.length, open.reports.value.map(({ turn }) => turn)]).toEqual([6, [3, 3]]);
});
