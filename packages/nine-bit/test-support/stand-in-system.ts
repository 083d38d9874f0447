import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import koffi from 'koffi';
import { onTestFinished, vi } from 'vitest';
import { openWith } from '../src/open.ts';
import { nativeOf } from '../src/systems/native.ts';

const TYPES = {
  void: 'object',
  int: 'number',
  uint32_t: 'number',
  intptr_t: 'number',
  unsigned: 'number',
  str16: 'string',
};

/** The functions of the system that is being stood in for. Each may set `system.error`. */
export const system = { calls: {}, error: 0 };

/** A koffi that calls `system`. The real one parses each prototype, and each call must match its prototype. */
const standInKoffi = {
  node: koffi.node,
  errno: () => system.error,
  load: () => ({
    func(prototype) {
      const [, name, list] = /(\w+)\((.*)\)/.exec(prototype);
      koffi.proto(prototype.replace(name, `${name}${crypto.randomUUID().replaceAll('-', '')}`));
      if (name === 'GetLastError') return () => system.error;
      const expected = list.split(', ').map((type) => TYPES[type.split(' ')[0]]);
      const call = (...args) => {
        if (args.map((value) => typeof value).join() !== expected.join())
          throw new TypeError(`wrong arguments for ${prototype}`);
        return system.calls[name](...args);
      };
      call.async = (...args) => {
        const done = args.pop();
        setImmediate(() => {
          done(null, call(...args));
          // The real one keeps the error only for the length of the callback.
          system.error = 0;
        });
      };
      return call;
    },
  }),
};

/** For the length of a test, self-tests keep their proofs in a new folder, which this returns. */
export function freshProofs() {
  const folder = mkdtempSync(join(tmpdir(), 'proofs-'));
  vi.stubEnv('XDG_STATE_HOME', folder);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  return folder;
}

/** The library's `open`, as it would be on that platform. */
export const openOn =
  (platform, opener) =>
  (path, options = {}) =>
    openWith((settings) => opener(path, settings, nativeOf(standInKoffi, platform)), path, options);
