import type { Cleanup, Port } from './contract.ts';

/**
 * A view cannot be built before its first scene. `lay` builds it then, and returns what shows each scene, that one
 * included. `ended` says when to take it all down.
 */
export function watchScenes<Input, Scene>(
  port: Port<Input, Scene>,
  lay: (first: Scene, ended: AbortSignal) => (scene: Scene) => void,
): Cleanup {
  const ended = new AbortController();
  let show: ((scene: Scene) => void) | undefined;
  const unwatch = port.watch(port.seats[0] ?? null, (scene) => (show ??= lay(scene, ended.signal))(scene));
  return () => {
    unwatch();
    ended.abort();
  };
}
