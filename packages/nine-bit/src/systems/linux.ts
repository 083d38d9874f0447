import type { FileHandle } from 'node:fs/promises';
import { NineBitError } from '../errors.ts';
import type { Line, Settings } from '../line.ts';
import { type Fault, type NinthBit, type Parity } from '../words.ts';
import { linuxAdapter } from './linux-adapter.ts';
import type { Native } from './native.ts';
import { INPUT_FLAGS, openPosix, succeed, type Terminal } from './posix.ts';

/** These share the numbers below, which are the kernel's asm-generic ones. */
const ARCHITECTURES = ['x64', 'ia32', 'arm', 'arm64', 'riscv64', 'loong64'];

// The ioctls take any speed, and unlike the C library they do not fail when a driver drops a flag.
const TCGETS2 = 0x802c542a;
const TCSETS2 = 0x402c542b;
const TIOCOUTQ = 0x5411;
const TIOCSBRK = 0x5427;
const TIOCCBRK = 0x5428;
const TIOCGICOUNT = 0x545d;

/** Offsets in `struct termios2`. */
const TERMIOS = {
  input: 0,
  output: 4,
  control: 8,
  local: 12,
  vtime: 22,
  vmin: 23,
  inSpeed: 36,
  outSpeed: 40,
  size: 44,
};
const CS8 = 0x30;
const CSTOPB = 0x40;
const CREAD = 0x80;
const PARENB = 0x100;
const PARODD = 0x200;
const HUPCL = 0x400;
const CLOCAL = 0x800;
const BOTHER = 0x1000;
const CMSPAR = 0x40000000;
const PARITY_FLAGS = new Map<Parity, number>([
  ['even', PARENB],
  ['odd', PARENB | PARODD],
  ['space', PARENB | CMSPAR],
  ['mark', PARENB | CMSPAR | PARODD],
]);

/** Offsets in `struct serial_icounter_struct`. The chip's overruns and the kernel's are counted apart. */
const COUNTS: readonly (readonly [Fault, readonly number[]])[] = [
  ['overrun', [28, 40]],
  ['break', [36]],
  ['framing', [24]],
];
const COUNTS_SIZE = 80;

export async function openLinux(
  path: string,
  settings: Settings,
  native: Native,
  sysfs = '/sys',
): Promise<Line> {
  if (!ARCHITECTURES.includes(process.arch))
    throw new NineBitError('unsuitable', `serial ports on Linux for ${process.arch} are not supported`);
  return openPosix(path, settings, native, (file) => linuxTerminal(native, file, sysfs));
}

async function linuxTerminal(native: Native, file: FileHandle, sysfs: string): Promise<Terminal> {
  const descriptor = file.fd;
  const ioctl = native.bind('int ioctl(int, unsigned long, void *)');
  const tcdrain = native.bind('int tcdrain(int)');
  const tcflush = native.bind('int tcflush(int, int)');
  const ask = async (request: number, size: number): Promise<Buffer> => {
    const answer = Buffer.alloc(size);
    await succeed(() => ioctl(descriptor, request, answer));
    return answer;
  };
  const counts = (): Promise<Buffer | undefined> => ask(TIOCGICOUNT, COUNTS_SIZE).catch(() => undefined);
  let counted: Buffer | undefined;

  const adapter = await linuxAdapter((await file.stat({ bigint: true })).rdev, sysfs);
  // Each driver that is known to receive also counts faults, so one that does not is some other version of it.
  const isAsKnown = adapter.receives !== 'yes' || (await counts()) !== undefined;

  return {
    adapter: isAsKnown ? adapter : { ...adapter, receives: 'unknown' },
    // With no parity there are no errors, which by this method leaves the bytes as they are.
    lastResort: 'mark-space',
    unseenWords: adapter.unseenWords,
    get: () => ask(TCGETS2, TERMIOS.size),
    set: (termios) => succeed(() => ioctl(descriptor, TCSETS2, termios)),
    setNow: (termios) => ioctl.now(descriptor, TCSETS2, termios),
    compose,
    inspect(termios) {
      const flags = termios.readUInt32LE(TERMIOS.control) & (PARENB | PARODD | CMSPAR);
      const parity = [...PARITY_FLAGS].find(([, wanted]) => wanted === flags)?.[0];
      return { baud: termios.readUInt32LE(TERMIOS.outSpeed), parity };
    },
    discard: (queue) => succeed(() => tcflush(descriptor, queue === 'input' ? 0 : 1)),
    drain: () => succeed(() => tcdrain(descriptor)),
    setBreak: (on) => succeed(() => ioctl(descriptor, on ? TIOCSBRK : TIOCCBRK, null)),
    queued: async () => (await ask(TIOCOUTQ, 4)).readInt32LE(),
    async faults() {
      // If the port has gone, the next read will say so, and the words in hand are not lost.
      const now = await counts();
      if (!now) return undefined;
      const before = counted ?? now;
      counted = now;
      const rose = (offset: number): boolean => now.readUInt32LE(offset) !== before.readUInt32LE(offset);
      return COUNTS.filter(([, offsets]) => offsets.some(rose)).map(([fault]) => fault);
    },
  };
}

function compose(found: Buffer, baud: number, parity: NinthBit): Buffer {
  const termios = Buffer.from(found);
  const kept = found.readUInt32LE(TERMIOS.control) & HUPCL;
  const ninthBit = parity === 'stop-bit' ? CSTOPB : PARITY_FLAGS.get(parity)!;
  termios.writeUInt32LE(INPUT_FLAGS, TERMIOS.input);
  termios.writeUInt32LE(0, TERMIOS.output);
  termios.writeUInt32LE(kept | CS8 | CREAD | CLOCAL | BOTHER | ninthBit, TERMIOS.control);
  termios.writeUInt32LE(0, TERMIOS.local);
  // With these, a read of nothing means a hang-up.
  termios[TERMIOS.vmin] = 1;
  termios[TERMIOS.vtime] = 0;
  termios.writeUInt32LE(baud, TERMIOS.inSpeed);
  termios.writeUInt32LE(baud, TERMIOS.outSpeed);
  return termios;
}
