// Stand-ins for Linux's serial drivers, with the faults that their sources show, and a sysfs laid out as the kernel's.
// Pseudo-terminals carry the bytes. The settings, the ninth bit and its marks are kept here.
import {
  mkdirSync,
  mkdtempSync,
  readlinkSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openLinux } from '../src/systems/linux.ts';
import { pseudoTerminal } from './pseudo-terminal.ts';
import { openOn, system } from './stand-in-system.ts';

const FLAG = { CSTOPB: 0o100, PARENB: 0o400, PARODD: 0o1000, CMSPAR: 0o10000000000 };
const REQUEST = { TCGETS2: 0x802c542a, TCSETS2: 0x402c542b, TIOCOUTQ: 0x5411, TIOCGICOUNT: 0x545d };

const ones = (byte) => byte.toString(2).replaceAll('0', '').length;
const BIT = {
  space: () => 0,
  mark: () => 1,
  even: (byte) => ones(byte) % 2,
  odd: (byte) => 1 - (ones(byte) % 2),
  'unchecked zero': () => 0,
};

const evenOrOdd = ({ PARODD }) => (PARODD ? 'odd' : 'even');
const asAsked = (flags) => (flags.CMSPAR ? (flags.PARODD ? 'mark' : 'space') : evenOrOdd(flags));

/** `parity` is what the chip is set to. `marks` turns each byte's error into each byte's mark. */
const SOUND = { parity: asAsked, marks: (errors) => errors };
const noMarks = (errors) => errors.map(() => false);

export const CHIPS = {
  sound: SOUND,
  // lpuart32_set_termios: CMSPAR gives nine data bits and no parity, and nothing sets the ninth.
  lpuart: { ...SOUND, parity: (flags) => (flags.CMSPAR ? 'unchecked zero' : evenOrOdd(flags)) },
  // meson_uart_set_termios never looks at CMSPAR, and meson_receive_chars counts a parity error as a framing error.
  meson: { ...SOUND, parity: evenOrOdd, countsAsFraming: true },
  // msm_set_termios looks at PARODD first, and msm_handle_rx_dm marks nothing.
  msm: { parity: (flags) => (flags.PARODD ? 'odd' : asAsked(flags)), marks: noMarks },
  // xr_serial, some CP2102s, and DMA.
  unmarking: { ...SOUND, marks: noMarks },
  ignoringCmspar: { ...SOUND, parity: evenOrOdd },
  inverted: { ...SOUND, parity: (flags) => asAsked({ ...flags, PARODD: !flags.PARODD }) },
  // One status for all the bytes that came without a pause.
  lumping: { ...SOUND, marks: (errors) => errors.map(() => errors.includes(true)) },
  // max310x_tx_empty looks only at the FIFO.
  drainingEarly: { ...SOUND, drainsEarly: true },
};

class Uart {
  terminal = pseudoTerminal();
  path = this.terminal.path;
  chip = SOUND;
  keepsCounts = true;
  termios = Buffer.alloc(44);
  framingErrors = 0;
  /** Every word that has gone on the wire. */
  sent = [];
  other;
  #shifting;

  get parity() {
    const control = this.termios.readUInt32LE(8);
    const flags = Object.fromEntries(
      Object.entries(FLAG).map(([name, bit]) => [name, (control & bit) !== 0]),
    );
    if (flags.PARENB) return this.chip.parity(flags);
    if (flags.CSTOPB) return 'mark';
    throw new Error('words of ten bits are not modelled');
  }

  drain() {
    this.finishWord();
    const bytes = this.terminal.take();
    const last = this.chip.drainsEarly ? bytes.pop() : undefined;
    this.#send(bytes);
    if (last !== undefined)
      this.#shifting = { byte: last, until: performance.now() + 11_000 / this.termios.readUInt32LE(40) };
  }

  set(termios) {
    if (performance.now() >= this.#shifting?.until) this.finishWord();
    termios.copy(this.termios);
    this.finishWord();
  }

  finishWord() {
    if (this.#shifting) this.#send([this.#shifting.byte]);
    this.#shifting = undefined;
  }

  #send(bytes) {
    if (bytes.length === 0) return;
    const bit = BIT[this.parity];
    const words = bytes.map((byte) => byte + 256 * bit(byte));
    this.sent.push(...words);
    this.other?.hear(words);
  }

  hear(words) {
    const { parity } = this;
    const errors = words.map((word) => parity !== 'unchecked zero' && BIT[parity](word % 256) !== word >> 8);
    const marks = this.chip.marks(errors);
    if (this.chip.countsAsFraming) this.framingErrors += marks.filter(Boolean).length;
    const marked = (byte, at) => (marks[at] ? [0xff, 0, byte] : byte === 0xff ? [0xff, 0xff] : [byte]);
    this.terminal.put(words.map((word) => word % 256).flatMap(marked));
  }

  ioctl(request, buffer) {
    if (request === REQUEST.TCGETS2) this.termios.copy(buffer);
    else if (request === REQUEST.TCSETS2) this.set(buffer);
    else if (request === REQUEST.TIOCGICOUNT && this.keepsCounts)
      buffer.writeUInt32LE(this.framingErrors, 24);
    else if (request !== REQUEST.TIOCOUTQ) return ((system.error = constants.errno.ENOTTY), -1);
    return 0;
  }
}

/** Installs the calls. Each port's `open` is the library's, as it would be on that machine. */
export function standInLinux() {
  const sysfs = mkdtempSync(join(tmpdir(), 'sysfs-'));
  onTestFinished(() => rmSync(sysfs, { recursive: true }));
  const open = openOn('linux', (...args) => openLinux(...args, sysfs));
  const uarts = new Map();
  const uartOf = (descriptor) => uarts.get(readlinkSync(`/proc/self/fd/${descriptor}`));
  system.calls = {
    flock: () => 0,
    tcflush: () => 0,
    tcdrain: (descriptor) => (uartOf(descriptor).drain(), 0),
    ioctl: (descriptor, request, buffer) => uartOf(descriptor).ioctl(request, buffer),
  };

  /** A text that starts with a slash makes a link. */
  function make(files) {
    for (const [name, text] of Object.entries(files)) {
      const file = join(sysfs, name);
      mkdirSync(dirname(file), { recursive: true });
      rmSync(file, { force: true });
      if (text.startsWith('/')) symlinkSync(join(sysfs, text), file);
      else writeFileSync(file, text + '\n');
    }
  }
  const attach = (uart, device) =>
    make({
      [`${device}/tty/tty0/device`]: `/${device}`,
      [`dev/char/136:${basename(uart.path)}`]: `/${device}/tty/tty0`,
    });

  /** A port that sysfs knows nothing of. */
  function nameless(chip = SOUND) {
    const uart = Object.assign(new Uart(), { chip });
    uart.terminal.stty('raw', '-echo');
    uarts.set(uart.path, uart);
    return Object.assign(uart, {
      async open(options = {}) {
        const port = await open(uart.path, { baud: 1_000_000, ...options });
        onTestFinished(() => port.close());
        return port;
      },
    });
  }

  function builtIn(driver, chip = SOUND, { deviceTree = ['compatible'] } = {}) {
    const uart = nameless(chip);
    const device = `devices/platform/${uarts.size}000.serial`;
    make({
      [`${device}/subsystem`]: '/bus/platform',
      [`${device}/driver`]: `/bus/platform/drivers/${driver}`,
      ...Object.fromEntries(deviceTree.map((name) => [`${device}/of_node/${name}`, ''])),
      // As since Linux 6.5.
      [`${device}/ctrl/subsystem`]: '/bus/serial-base',
      [`${device}/ctrl/port/subsystem`]: '/bus/serial-base',
      [`${device}/ctrl/port/driver`]: '/bus/serial-base/drivers/port',
    });
    attach(uart, `${device}/ctrl/port`);
    return uart;
  }

  /** Its `replug` puts an adapter in the same socket and under the same name, alike but for the changes. */
  function usb(driver, chip = SOUND, traits = {}) {
    const uart = nameless(chip);
    const device = `devices/usb1/1-${uarts.size}`;
    function plug(changes) {
      const {
        serial = '0001',
        product = 'ea60',
        number = '00',
        gpio = false,
        name = driver,
      } = { ...traits, ...changes };
      make({
        [`${device}/idVendor`]: '10c4',
        [`${device}/idProduct`]: product,
        [`${device}/serial`]: serial,
        [`${device}/interface/bInterfaceNumber`]: number,
        ...(gpio && { [`${device}/interface/gpiochip1/dev`]: '254:1' }),
        [`${device}/interface/ttyUSB0/subsystem`]: '/bus/usb-serial',
        [`${device}/interface/ttyUSB0/driver`]: `/bus/usb-serial/drivers/${name}`,
      });
      attach(uart, `${device}/interface/ttyUSB0`);
    }
    plug({});
    return Object.assign(uart, {
      replug(changes = {}) {
        // Moved aside, because unlike sysfs a disk would use the folder's inode number again.
        renameSync(join(sysfs, device), join(sysfs, crypto.randomUUID()));
        plug(changes);
      },
    });
  }

  return { nameless, builtIn, usb };
}

export function wire(one, other) {
  [one.other, other.other] = [other, one];
}
