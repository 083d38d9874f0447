import { execFile } from 'node:child_process';
import { release } from 'node:os';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { type Adapter, isOwnSerialNumber, POOR_RECEIVERS, UNKNOWN_ADAPTER } from '../adapter.ts';

const POOR_BY_NAME = [
  [/\.usbmodem/, POOR_RECEIVERS.cdc],
  [/\.wchusbserial/, POOR_RECEIVERS.ch341],
  [/\.PL2303/, POOR_RECEIVERS.pl2303],
] as const;

/** Apple's own drivers call every chip "usbserial", so these go by the USB vendor. */
const POOR_BY_VENDOR = new Map<number, Adapter['receives']>([
  [0x0403, POOR_RECEIVERS.ftdi],
  [0x067b, POOR_RECEIVERS.pl2303],
  [0x1a86, POOR_RECEIVERS.ch341],
]);

/** Every USB device and what hangs from it, as an indented tree. Empty if macOS does not say. */
export async function usbRegistry(): Promise<string> {
  const flags = ['-r', '-c', 'IOUSBHostDevice', '-l', '-w', '0'];
  const run = promisify(execFile)('/usr/sbin/ioreg', flags, { maxBuffer: 2 ** 26, timeout: 30_000 });
  return (await run.catch(() => undefined))?.stdout ?? '';
}

type Entry = { readonly depth: number; readonly kind: string; readonly properties: Map<string, string> };

/** None of macOS's drivers can be read, so none is known to receive. */
export function macosAdapter(path: string, registry: string): Adapter {
  const byName = POOR_BY_NAME.find(([name]) => name.test(basename(path)))?.[1];
  const entries = entriesDownTo(path, registry);
  const at = entries.findLastIndex(({ kind }) => kind === 'IOUSBHostDevice');
  if (at < 0) return { ...UNKNOWN_ADAPTER, receives: byName ?? 'unknown' };

  const ofDevice = (name: string): string => entries[at]!.properties.get(name) ?? '';
  const below = entries.slice(at + 1);
  const ofDrivers = (name: string): string[] => below.flatMap(({ properties }) => properties.get(name) ?? []);
  const serial = ofDevice('USB Serial Number');
  const lasting = isOwnSerialNumber(serial);
  const parts = [
    release().split('.')[0]!,
    ...ofDrivers('CFBundleIdentifier'),
    ...['idVendor', 'idProduct', 'bcdDevice'].map(ofDevice),
    serial,
    ...ofDrivers('bInterfaceNumber'),
    // Each plugging in has its own.
    ...(lasting ? [] : [ofDevice('sessionID')]),
  ];
  return {
    driver: ofDrivers('CFBundleIdentifier')[0] ?? '',
    markSpace: false,
    receives: byName ?? POOR_BY_VENDOR.get(Number(ofDevice('idVendor'))) ?? 'unknown',
    identity: lasting || ofDevice('sessionID') ? { parts, lasting } : undefined,
  };
}

/** The port's entry, after all those that it hangs from. */
function entriesDownTo(path: string, registry: string): Entry[] {
  let entries: Entry[] = [];
  for (const line of registry.split('\n')) {
    const heading = /^([ |]*)\+-o .*<class (\w+)/.exec(line);
    const [, name, value] = /^[ |]*"(.+?)" = "?(.*?)"?$/.exec(line) ?? [];
    if (heading) {
      const depth = heading[1]!.length;
      const above = entries.filter((entry) => entry.depth < depth);
      entries = [...above, { depth, kind: heading[2]!, properties: new Map() }];
    } else if (name === 'IOCalloutDevice' || name === 'IODialinDevice') {
      if (value === path) return entries;
    } else if (name) entries.at(-1)?.properties.set(name, value!);
  }
  return [];
}
