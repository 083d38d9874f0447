import { type Adapter, isOwnSerialNumber, POOR_RECEIVERS, UNKNOWN_ADAPTER } from '../adapter.ts';
import type { Native } from './native.ts';

/** By the driver's own name for the port, such as \Device\VCP0. */
const POOR_BY_NAME = [
  [/\\VCP\d/i, POOR_RECEIVERS.ftdi],
  [/\\ProlificSerial/i, POOR_RECEIVERS.pl2303],
  [/\\CH341SER/i, POOR_RECEIVERS.ch341],
  [/\\USBSER/i, POOR_RECEIVERS.cdc],
] as const;

const PORTS_CLASS = '{4d36e978-e325-11ce-bfc1-08002be10318}';
/** CM_GETIDLIST_FILTER_PRESENT and CM_GETIDLIST_FILTER_CLASS. */
const PRESENT_IN_CLASS = 0x100 | 0x200;

const FRIENDLY_NAME = propertyKey('a45c254e-df1c-4efd-8020-67d146a850e0', 14);
const SERVICE = propertyKey('a45c254e-df1c-4efd-8020-67d146a850e0', 6);
const DRIVER_VERSION = propertyKey('a8b865dd-2e3d-4094-ad97-e593a70c75d6', 3);
const LAST_ARRIVAL = propertyKey('83da6326-97a6-4088-9453-a1923f573b29', 102);

/** A DEVPROPKEY. The first three fields of its GUID are little-endian. */
function propertyKey(guid: string, number: number): Buffer {
  const fields = guid.split('-').map((field) => Buffer.from(field, 'hex'));
  const ordered = fields.map((field, at) => (at < 3 ? field.toReversed() : field));
  return Buffer.concat([...ordered, Uint8Array.of(number, 0, 0, 0)]);
}

export async function windowsAdapter(native: Native, path: string): Promise<Adapter> {
  const name = path.replace(/^\\\\[.?]\\/, '').toUpperCase();
  const driversName = await driversNameFor(native, name);
  const poor = POOR_BY_NAME.find(([pattern]) => pattern.test(driversName))?.[1];
  const device = await deviceOf(native, name);
  if (!device) return { ...UNKNOWN_ADAPTER, receives: poor ?? 'unknown' };

  const driver = textOf(await device.property(SERVICE));
  // Only Serial.sys has its source published. Any driver may call its port \Device\Serial0, so that tells nothing.
  if (driver.toLowerCase() === 'serial') return { driver, markSpace: true, receives: 'yes' };

  // An id is the bus, the model, and then a serial number or, with & in it, a place.
  const [bus = '', , instance = ''] = device.id.split('\\');
  const lasting =
    ['ACPI', 'PCI'].includes(bus) ||
    (bus === 'USB' && !instance.includes('&') && isOwnSerialNumber(instance));
  const arrival = lasting ? '' : (await device.property(LAST_ARRIVAL)).toString('hex');
  const parts = [driver, textOf(await device.property(DRIVER_VERSION)), device.id, arrival];
  return {
    driver,
    markSpace: false,
    receives: poor ?? 'unknown',
    identity: lasting || arrival ? { parts, lasting } : undefined,
  };
}

async function driversNameFor(native: Native, name: string): Promise<string> {
  const query = native.bind('uint32_t __stdcall QueryDosDeviceW(str16, void *, uint32_t)');
  const answer = Buffer.alloc(1024);
  const { result } = await query(name, answer, answer.length / 2);
  return result === 0 ? '' : textOf(answer);
}

/** A property that the device lacks is empty. */
type Device = { readonly id: string; property(key: Buffer): Promise<Buffer> };

/** Finds the device that Device Manager lists with this name, as in "Communications Port (COM1)". */
async function deviceOf(native: Native, name: string): Promise<Device | undefined> {
  const bind = (call: string): ((...args: (number | string | Buffer)[]) => Promise<boolean>) => {
    const bound = native.bind(`uint32_t __stdcall ${call}`, 'cfgmgr32.dll');
    return async (...args) => (await bound(...args)).result === 0;
  };
  const list = bind('CM_Get_Device_ID_ListW(str16, void *, uint32_t, uint32_t)');
  const locate = bind('CM_Locate_DevNodeW(void *, str16, uint32_t)');
  const get = bind('CM_Get_DevNode_PropertyW(uint32_t, void *, void *, void *, void *, uint32_t)');

  const ids = Buffer.alloc(131_072);
  if (!(await list(PORTS_CLASS, ids, ids.length / 2, PRESENT_IN_CLASS))) return undefined;
  for (const id of ids.toString('utf16le').split('\0').filter(Boolean)) {
    const node = Buffer.alloc(4);
    if (!(await locate(node, id, 0))) continue;
    const property = async (key: Buffer): Promise<Buffer> => {
      const [value, size] = [Buffer.alloc(1024), Buffer.alloc(4)];
      size.writeUInt32LE(value.length);
      const found = await get(node.readUInt32LE(), key, Buffer.alloc(4), value, size, 0);
      return value.subarray(0, found ? size.readUInt32LE() : 0);
    };
    if (textOf(await property(FRIENDLY_NAME)).endsWith(`(${name})`)) return { id, property };
  }
  return undefined;
}

function textOf(utf16: Buffer): string {
  return utf16.toString('utf16le').split('\0')[0]!;
}
