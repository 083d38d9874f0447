import { readdir, readFile, readlink, realpath, stat } from 'node:fs/promises';
import { release } from 'node:os';
import { basename, dirname, join } from 'node:path';
import {
  type Adapter,
  type Identity,
  isOwnSerialNumber,
  POOR_RECEIVERS,
  UNKNOWN_ADAPTER,
} from '../adapter.ts';

type Traits = {
  readonly markSpace: boolean;
  /** A function is given the device's folder in sysfs, and says whether this one marks each byte. */
  readonly receives: Adapter['receives'] | ((device: string) => Promise<boolean>);
  /** How many words the chip may still hold when the driver says that it has drained. */
  readonly unseenWords: number;
};

export type LinuxAdapter = Adapter & Pick<Traits, 'unseenWords'>;

/** DMA hands over bytes without their status. Only a device tree shows that a port has none. */
async function hasNoDma(device: string): Promise<boolean> {
  const properties = await namesIn(join(device, 'of_node'));
  return properties.length > 0 && !properties.includes('dmas');
}

/** Some CP2102s mark nothing, and have the same USB numbers as later chips. Only those are given GPIO pins. */
async function isLaterCp210x(device: string): Promise<boolean> {
  return (await namesIn(dirname(device))).some((name) => name.startsWith('gpiochip'));
}

const PLAIN_16550: Traits = { markSpace: true, receives: 'yes', unseenWords: 0 };
const UNLISTED: Traits = { markSpace: false, receives: 'unknown', unseenWords: Infinity };

/**
 * By their names in sysfs. List a driver only after reading what its `set_termios` does with CMSPAR, whether every path
 * that receives gives each byte its own TTY_PARITY, and what its `tx_empty` waits for. These are as in Linux 6.1 and 6.12.
 */
const DRIVERS = new Map<string, Traits>([
  ['serial8250', PLAIN_16550],
  // Both 8250_pnp and 8250_pci.
  ['serial', PLAIN_16550],
  ['of_serial', PLAIN_16550],
  ['exar_serial', PLAIN_16550],
  ['8250_pericom', PLAIN_16550],
  ['dw-apb-uart', { markSpace: true, receives: hasNoDma, unseenWords: 0 }],
  ['omap8250', { markSpace: true, receives: hasNoDma, unseenWords: 0 }],
  ['uart-pl011', { markSpace: true, receives: hasNoDma, unseenWords: 0 }],
  ['imx-uart', { markSpace: false, receives: hasNoDma, unseenWords: 0 }],
  ['stm32-usart', { markSpace: false, receives: hasNoDma, unseenWords: 0 }],
  ['max310x', { markSpace: false, receives: 'yes', unseenWords: 1 }],
  // It asks once whether the FIFO holds an error, and then reads even the bytes that have come since.
  ['sc16is7xx', { markSpace: false, receives: POOR_RECEIVERS.sc16is7xx, unseenWords: 0 }],
  ['cp210x', { markSpace: true, receives: isLaterCp210x, unseenWords: 1 }],
  ['ftdi_sio', { markSpace: true, receives: POOR_RECEIVERS.ftdi, unseenWords: 0 }],
  ['pl2303', { markSpace: true, receives: POOR_RECEIVERS.pl2303, unseenWords: Infinity }],
  ['ch341-uart', { markSpace: true, receives: POOR_RECEIVERS.ch341, unseenWords: Infinity }],
  ['xr_serial', { markSpace: true, receives: POOR_RECEIVERS.exar, unseenWords: Infinity }],
  // It passes mark and space on to firmware that may be anyone's, and never asks whether they were taken.
  ['cdc_acm', { markSpace: false, receives: POOR_RECEIVERS.cdc, unseenWords: Infinity }],
]);

/** Asks sysfs by the device's number, so that a link or a renamed node is known too. */
export async function linuxAdapter(number: bigint, sysfs: string): Promise<LinuxAdapter> {
  const major = (number >> 8n) & 0xfffn;
  const minor = (number & 0xffn) | ((number >> 12n) & 0xffffff00n);
  try {
    const tty = await realpath(join(sysfs, `dev/char/${major}:${minor}`));
    let device = await realpath(join(tty, 'device'));
    // Since Linux 6.5, two devices of the serial core's own stand between a built-in port and its hardware.
    while ((await linked(device, 'subsystem')) === 'serial-base') device = dirname(device);
    const driver = await linked(device, 'driver');
    const { receives, ...traits } = DRIVERS.get(driver) ?? UNLISTED;
    return {
      ...traits,
      driver,
      receives: typeof receives !== 'function' ? receives : (await receives(device)) ? 'yes' : 'unknown',
      identity: await identityOf(tty, device, driver),
    };
  } catch {
    // A pseudo-terminal has no driver, and a container may have no sysfs.
    return { ...UNKNOWN_ADAPTER, unseenWords: UNLISTED.unseenWords };
  }
}

async function identityOf(tty: string, device: string, driver: string): Promise<Identity> {
  // A driver changes with the kernel's series, such as 6.12, and one from elsewhere has a version of its own.
  const series = release().split('.').slice(0, 2).join('.');
  const software = [driver, series, await textOf(device, 'driver/module/version')];
  const usb = await nearestWith('idVendor', device);
  if (!usb) {
    const dma = (await hasNoDma(device)) ? 'no DMA' : '';
    return { parts: [...software, tty, await textOf(device, 'modalias'), dma], lasting: true };
  }

  const serial = await textOf(usb, 'serial');
  const socket = await nearestWith('bInterfaceNumber', device);
  const parts = [
    ...software,
    ...(await Promise.all(['idVendor', 'idProduct', 'bcdDevice'].map((name) => textOf(usb, name)))),
    serial,
    // One adapter may have several ports.
    await textOf(socket ?? device, 'bInterfaceNumber'),
    await textOf(device, 'port_number'),
  ];
  if (isOwnSerialNumber(serial)) return { parts, lasting: true };
  // Each plugging in makes a new folder, with a new inode number.
  const boot = await readFile('/proc/sys/kernel/random/boot_id', 'utf8');
  const { ino } = await stat(usb, { bigint: true });
  return { parts: [...parts, boot.trim(), `${ino}`, await textOf(usb, 'devnum')], lasting: false };
}

async function nearestWith(name: string, folder: string): Promise<string | undefined> {
  for (; folder !== dirname(folder); folder = dirname(folder)) if (await textOf(folder, name)) return folder;
  return undefined;
}

async function linked(folder: string, link: string): Promise<string> {
  return basename(await readlink(join(folder, link)));
}

async function textOf(folder: string, name: string): Promise<string> {
  return (await readFile(join(folder, name), 'utf8').catch(() => '')).trim();
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}
