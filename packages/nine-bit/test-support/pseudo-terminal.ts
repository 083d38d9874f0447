import { execFileSync } from 'node:child_process';
import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import koffi from 'koffi';
import { onTestFinished, vi } from 'vitest';

const libc = koffi.load(null);

/** A new pseudo-terminal, for the length of a test. The test holds the far end of `path`. */
export function pseudoTerminal() {
  let far = openSync('/dev/ptmx', constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
  libc.func('int unlockpt(int)')(far);
  const path = libc.func('const char *ptsname(int)')(far);
  const hangUp = () => {
    if (far >= 0) closeSync(far);
    far = -1;
  };
  onTestFinished(hangUp);

  /** Whatever has been sent to the far end so far. */
  function take() {
    const buffer = Buffer.alloc(65_536);
    const chunks = [];
    try {
      for (let size; (size = readSync(far, buffer)) > 0;) chunks.push(Buffer.from(buffer.subarray(0, size)));
    } catch (error) {
      if (error.code !== 'EAGAIN' && error.code !== 'EIO') throw error;
    }
    return Array.from(Buffer.concat(chunks));
  }

  return {
    path,
    hangUp,
    take,
    /** Returns how many bytes there was room for. */
    put(bytes) {
      try {
        return writeSync(far, Uint8Array.from(bytes));
      } catch (error) {
        if (error.code !== 'EAGAIN') throw error;
        return 0;
      }
    },
    stty: (...words) => execFileSync('stty', ['-F', path, ...words], { encoding: 'utf8' }),
  };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 5 });
