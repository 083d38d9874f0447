import { realpath } from 'node:fs/promises';
import type { Adapter } from '../adapter.ts';
import { NineBitError } from '../errors.ts';
import type { Line, Settings } from '../line.ts';
import type { NinthBit } from '../words.ts';
import { macosAdapter, usbRegistry } from './macos-adapter.ts';
import type { Native } from './native.ts';
import { INPUT_FLAGS, openPosix, succeed, type Terminal } from './posix.ts';

/** Offsets in XNU's `struct termios`, whose flags and speeds are eight bytes wide. */
const TERMIOS = {
  input: 0,
  control: 16,
  characters: 32,
  vmin: 48,
  vtime: 49,
  inSpeed: 56,
  outSpeed: 64,
  size: 72,
};
const CS8 = 0x300;
const CSTOPB = 0x400;
const CREAD = 0x800;
const PARENB = 0x1000;
const PARODD = 0x2000;
const HUPCL = 0x4000;
const CLOCAL = 0x8000;
const PARITY_FLAGS: Partial<Record<NinthBit, number>> = {
  even: PARENB,
  odd: PARENB | PARODD,
  'stop-bit': CSTOPB,
};
const TCSANOW = 0;
const TIOCSBRK = 0x2000747b;
const TIOCCBRK = 0x2000747a;

export async function openMacos(
  path: string,
  settings: Settings,
  native: Native,
  registry: () => Promise<string> = usbRegistry,
): Promise<Line> {
  if (settings.method === 'mark-space')
    throw new NineBitError(
      'unsuitable',
      `${path}: macOS has no mark or space parity; use the even-odd method`,
    );
  return openPosix(path, settings, native, async ({ fd }) =>
    macosTerminal(native, fd, macosAdapter(await realpath(path), await registry())),
  );
}

function macosTerminal(native: Native, descriptor: number, adapter: Adapter): Terminal {
  const tcgetattr = native.bind('int tcgetattr(int, void *)');
  const tcsetattr = native.bind('int tcsetattr(int, int, void *)');
  const tcdrain = native.bind('int tcdrain(int)');
  const tcflush = native.bind('int tcflush(int, int)');
  // Apple silicon passes a third, variadic argument differently, so only requests that have none are made.
  const ioctl = native.bind('int ioctl(int, unsigned long)');

  return {
    adapter,
    lastResort: 'even-odd',
    unseenWords: Infinity,
    async get() {
      const termios = Buffer.alloc(TERMIOS.size);
      await succeed(() => tcgetattr(descriptor, termios));
      return termios;
    },
    set: (termios) => succeed(() => tcsetattr(descriptor, TCSANOW, termios)),
    setNow: (termios) => tcsetattr.now(descriptor, TCSANOW, termios),
    compose,
    inspect(termios) {
      const flags = termios.readUInt32LE(TERMIOS.control);
      const parity = flags & PARODD ? 'odd' : 'even';
      return { baud: termios.readUInt32LE(TERMIOS.outSpeed), parity: flags & PARENB ? parity : undefined };
    },
    discard: (queue) => succeed(() => tcflush(descriptor, queue === 'input' ? 1 : 2)),
    drain: () => succeed(() => tcdrain(descriptor)),
    setBreak: (on) => succeed(() => ioctl(descriptor, on ? TIOCSBRK : TIOCCBRK)),
  };
}

function compose(found: Buffer, baud: number, parity: NinthBit): Buffer {
  const termios = Buffer.from(found).fill(0, 0, TERMIOS.characters);
  const kept = found.readUInt32LE(TERMIOS.control) & HUPCL;
  termios.writeUInt32LE(INPUT_FLAGS, TERMIOS.input);
  termios.writeUInt32LE(kept | CS8 | CREAD | CLOCAL | PARITY_FLAGS[parity]!, TERMIOS.control);
  termios[TERMIOS.vmin] = 1;
  termios[TERMIOS.vtime] = 0;
  termios.writeBigUInt64LE(BigInt(baud), TERMIOS.inSpeed);
  termios.writeBigUInt64LE(BigInt(baud), TERMIOS.outSpeed);
  return termios;
}
