import { expect, test } from 'vitest';
import { pseudoTerminal } from '../../test-support/pseudo-terminal.ts';
import { freshProofs, openOn, system } from '../../test-support/stand-in-system.ts';
import { keepProof } from '../proofs.ts';
import { macosAdapter } from './macos-adapter.ts';
import { openMacos } from './macos.ts';

let registry = '';
const open = openOn('darwin', (...args) => openMacos(...args, async () => registry));

/** As `ioreg` prints a hub, with a keyboard and an adapter of two ports. */
function registryOf(path, { vendor = 0x10c4, serial = '0001', session = 77 } = {}) {
  const entry = (depth, name, kind, properties) =>
    [
      `${'  '.repeat(depth)}+-o ${name}  <class ${kind}, id 0x100000a1, registered, matched, active, busy 0 (1 ms), retain 9>`,
      ...[
        '{',
        ...Object.entries(properties).map(([key, value]) => `  "${key}" = ${JSON.stringify(value)}`),
        '}',
        '',
      ].map((line) => `${'  '.repeat(depth)}  | ${line}`),
    ].join('\n');
  const port = (number, name) => [
    entry(2, `Port@${number}`, 'IOUSBHostInterface', { bInterfaceNumber: number }),
    entry(3, 'AppleUSBSLCOM', 'IOUserSerial', { CFBundleIdentifier: 'com.apple.DriverKit-AppleUSBSLCOM' }),
    entry(4, 'IOSerialBSDClient', 'IOSerialBSDClient', { IOCalloutDevice: name }),
  ];
  return [
    entry(0, 'Hub@01100000', 'IOUSBHostDevice', { idVendor: 1507, sessionID: 1 }),
    entry(1, 'Keyboard@01110000', 'IOUSBHostDevice', { idVendor: 1452, 'USB Serial Number': 'K7Q2M9X4' }),
    entry(1, 'Bridge@01120000', 'IOUSBHostDevice', {
      sessionID: session,
      idVendor: vendor,
      'USB Serial Number': serial,
    }),
    ...port(0, '/dev/cu.usbserial-0'),
    ...port(1, path),
  ].join('\n');
}

/** A pseudo-terminal carries the bytes, and XNU's settings are kept here. Its structure is nine eight-byte cells. */
function standInMacos() {
  const terminal = pseudoTerminal();
  terminal.stty('raw', '-echo');
  const mac = { terminal, termios: Buffer.alloc(72, 0x04), sent: [], requests: [] };
  mac.cell = (at) => Number(mac.termios.readBigUInt64LE(8 * at));
  system.calls = {
    flock: () => 0,
    tcflush: () => 0,
    tcgetattr: (_, termios) => (mac.termios.copy(termios), 0),
    tcsetattr: (_, _when, termios) => (termios.copy(mac.termios), 0),
    ioctl: (_, request) => (mac.requests.push(request), 0),
    tcdrain: () => (mac.sent.push([mac.cell(2) & 0x2000 ? 'odd' : 'even', ...terminal.take()]), 0),
  };
  return mac;
}

test.runIf(process.platform === 'linux')('macOS carries the ninth bit in even and odd parity', async () => {
  const mac = standInMacos();
  await expect(open(mac.terminal.path, { method: 'mark-space' })).rejects.toMatchObject({
    code: 'unsuitable',
  });
  const { path } = mac.terminal;
  freshProofs();
  registry = registryOf(path);
  await expect(open(path)).rejects.toThrow('AppleUSBSLCOM, is not known to receive');
  await keepProof(path, macosAdapter(path, registry), 'even-odd', 115_200);
  const port = await open(path, { baud: 115_200 });
  // IGNBRK, PARMRK and INPCK; CS8, CREAD, PARENB and CLOCAL.
  expect([0, 1, 2, 3, 7, 8].map(mac.cell)).toEqual([0x19, 0, 0x9b00, 0, 115_200, 115_200]);
  expect([mac.termios[32 + 16], mac.termios[32 + 17]]).toEqual([1, 0]);

  await port.write([0x101, 0x003, 0x001, 0x103]);
  expect(mac.sent).toEqual([
    ['even', 1, 3],
    ['odd', 1, 3],
  ]);
  mac.terminal.put([1, 3, 0xff, 0, 1, 0xff, 0, 3, 0xff, 0xff]);
  expect(await port.read({ count: 5 })).toEqual([0x101, 0x003, 0x001, 0x103, 0x0ff]);
  await port.sendBreak(1);
  expect(mac.requests).toEqual([0x2000747b, 0x2000747a]);

  await port.close();
  expect(mac.termios).toEqual(Buffer.alloc(72, 0x04));
});

test('on macOS an adapter is known by its serial number, or else only while it stays plugged in', () => {
  const path = '/dev/cu.usbserial-1';
  const adapter = (traits, name = path) => macosAdapter(name, registryOf(path, traits));
  const serial = '01F3A2C7';
  expect(adapter({ serial, session: 78 }).identity).toEqual(adapter({ serial }).identity);
  expect(adapter({ serial: '01F3A2C8' }).identity).not.toEqual(adapter({ serial }).identity);
  expect(adapter({ serial }, '/dev/cu.usbserial-0').identity).not.toEqual(adapter({ serial }).identity);
  expect(adapter({ session: 78 }).identity).not.toEqual(adapter({}).identity);
  expect(adapter({ vendor: 0x0403 }).receives.reason).toContain('FTDI');
  expect(adapter({}, '/dev/cu.Bluetooth-Incoming-Port')).toEqual({
    driver: '',
    markSpace: false,
    receives: 'unknown',
  });
});
