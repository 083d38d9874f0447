import { expect, test, vi } from 'vitest';
import { Play } from '../../../core/play.ts';
import { game as pegs } from '../../../games/pegs/game.ts';

// The connection's modules look for a page as they load.
const location = new URL('http://games.test/');
const page = { document: { baseURI: location.href }, location, window: globalThis, addEventListener() {} };
for (const [name, value] of Object.entries(page)) vi.stubGlobal(name, value);
vi.stubGlobal('requestAnimationFrame', () => 0);
const { RemotePort } = await import('./remote-port.ts');

test.each([1, 2])('a shot in a match under version %i of the rules is shown at once', async (version) => {
  const scene = new Play(pegs, pegs.levels.crab, version).scene(0);
  const match = { version, race: true, phase: 'playing', places: [{}] };
  const remote = {
    sight: { match, you: 0, shown: 0, scene, time: 0 },
    connection: { connected: { peek: () => true } },
    inputsUnderWay: [],
    send: (input, at) => void remote.inputsUnderWay.push({ input, at }),
    onNews: () => () => {},
  };
  // oxlint-disable-next-line typescript/no-unsafe-class-instance-assignment -- it has all that a port uses.
  const shown = new RemotePort(remote, pegs);

  await shown.port.send(0, { aim: 0 });
  expect(remote.inputsUnderWay).toHaveLength(1);
  expect([shown.scene.status, shown.scene.version]).toEqual(['flying', scene.version]);
});
