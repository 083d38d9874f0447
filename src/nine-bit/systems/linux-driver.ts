import { readlink, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

export type Driver = { readonly name: string; readonly bus: string };

/** Asks sysfs by the device's number, so that a link or a renamed node is known too. Empty if it cannot say. */
export async function driverOf(path: string, sysfs = '/sys'): Promise<Driver> {
  try {
    const { rdev } = await stat(path, { bigint: true });
    const major = (rdev >> 8n) & 0xfffn;
    const minor = (rdev & 0xffn) | ((rdev >> 12n) & 0xffffff00n);
    const linked = async (folder: string, link: string): Promise<string> =>
      basename(await readlink(join(folder, link)));

    let device = await realpath(join(sysfs, `dev/char/${major}:${minor}/device`));
    // Since Linux 6.5, two devices of the serial core's own stand between a built-in port and its hardware.
    while ((await linked(device, 'subsystem')) === 'serial-base') device = dirname(device);
    return { name: await linked(device, 'driver'), bus: await linked(device, 'subsystem') };
  } catch {
    // Opening the port will explain a path that is wrong.
    return { name: '', bus: '' };
  }
}
