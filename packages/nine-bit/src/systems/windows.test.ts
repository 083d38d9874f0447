import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { standInWindows } from '../../test-support/kernel32.ts';
import { EVERY_WORD, problemsOf, randomWords } from '../../test-support/words.ts';
import { freshProofs, openOn } from '../../test-support/stand-in-system.ts';
import { openWindows } from './windows.ts';

const open = openOn('win32', openWindows);

let com3, com12;
beforeEach(() => {
  [com3, com12] = standInWindows();
  freshProofs();
});

async function opened(name, options = {}) {
  const port = await open(name, { baud: 115_200, ...options });
  onTestFinished(() => port.close());
  return port;
}
const stateOf = ({ dcb, timeouts, escape, isOpen }) => ({ dcb, timeouts, escape, isOpen });

test('every word crosses, though writes are partial and reads split escapes; closing restores the port', async () => {
  const before = stateOf(com3);
  const [a, b] = [await opened('COM3'), await opened('COM12')];
  expect(com3.dcb).toMatchObject({ BaudRate: 115_200, ByteSize: 8, Parity: 4, StopBits: 0 });
  const words = [...EVERY_WORD, ...randomWords(60)];
  await a.write(words);
  expect(await b.read({ count: words.length })).toEqual(words);
  await a.close();
  expect(stateOf(com3)).toEqual(before);
});

test('it waits for the chip before it switches parity, since Windows does not', async () => {
  const [a, b] = [await opened('COM3', { baud: 1200 }), await opened('\\\\.\\COM12', { baud: 1200 })];
  await a.write([0x101, 0x102, 0x103, 4, 0x105]);
  expect(await b.read({ count: 5 })).toEqual([0x101, 0x102, 0x103, 4, 0x105]);
});

test('a driver with no mark or space parity falls back on even and odd', async () => {
  com3.parities = [0, 1, 2];
  const [a, b] = [await opened('COM3'), await opened('COM12')];
  expect([a.method, b.method]).toEqual(['even-odd', 'mark-space']);
  const words = randomWords(40);
  await a.write(words);
  await b.write(await b.read({ count: 40 }));
  expect(await a.read({ count: 40 })).toEqual(words);
});

test('break, framing error and overrun are told apart, and modem status is no word', async () => {
  const [a, b] = [await opened('COM3'), await opened('COM12')];
  await a.sendBreak(1);
  com12.insert(com12.escape, 3, 0xb0);
  com12.receive({ byte: 0x41, status: 0x08 });
  com12.receive({ byte: 0x42, status: 0x02 });
  expect(await b.read({ count: 5 })).toEqual(['break', 'framing', 0x41, 'overrun', 0x42]);
});

test('a queue that overflows inside an escape gives an overrun, and no false word', async () => {
  const [a, b] = [await opened('COM3'), await opened('COM12')];
  com12.queueSize = 10;
  for (const byte of [1, 2, 3]) com12.receive({ byte, status: 0x04 });
  expect(await b.read()).toEqual(['overrun']);
  await a.write([4, 0x105]);
  expect(await b.read({ count: 2 })).toEqual([4, 0x105]);
});

test.each([
  [{ canInsert: false }, 'cannot put line status among the bytes'],
  [{ device: '\\Device\\VCP0', service: 'FTSER2K' }, 'FTDI'],
  [{ device: '\\Device\\USBSER000', service: 'usbser' }, 'CDC'],
  [{ service: 'CH341SER_A64' }, 'CH341SER_A64, is not known to receive'],
  [{ friendlyName: undefined }, 'no self-test of it can be remembered'],
])('a port with %o is refused and left as it was, but can send or be forced', async (traits, reason) => {
  const before = stateOf(Object.assign(com3, traits));
  await expect(open('COM3')).rejects.toMatchObject({
    code: 'unsuitable',
    message: expect.stringContaining(reason),
  });
  expect(stateOf(com3)).toEqual(before);
  await (await opened('COM3', { sendOnly: true })).close();
  const [a, b] = [await opened('COM3', { force: true }), await opened('COM12')];
  await b.write([0xff, 0]);
  expect(await a.read({ count: 2 })).toEqual([0xff, 0]);
});

test('any driver but Serial.sys sends by even and odd, and receives once that very adapter is proved', async () => {
  const adapter = {
    service: 'silabser',
    id: 'USB\\VID_10C4&PID_EA60\\0001',
    driverVersion: '11.2',
    arrival: 'first',
  };
  Object.assign(com3, adapter);
  const b = await opened('COM12');
  const sender = await opened('COM3', { sendOnly: true });
  await sender.write([0x110, 0x10, 0x111]);
  expect([sender.method, await b.read({ count: 3 })]).toEqual(['even-odd', [0x110, 0x10, 0x111]]);
  await sender.close();

  const tested = await opened('COM3', { force: true, method: 'mark-space' });
  expect(await problemsOf(tested, b)).toBe('');
  await tested.close();
  for (const changes of [
    { arrival: 'later' },
    { driverVersion: '11.3' },
    { id: 'USB\\VID_10C4&PID_EA60\\0002' },
  ]) {
    Object.assign(com3, adapter, changes);
    await expect(open('COM3')).rejects.toMatchObject({ code: 'unsuitable' });
  }
  Object.assign(com3, adapter);
  expect((await opened('COM3')).method).toBe('mark-space');
});

test('a port that is missing, in use, without parity or no port at all is refused', async () => {
  await expect(open('COM9')).rejects.toMatchObject({ code: 'missing' });
  await opened('COM3');
  await expect(open('COM3')).rejects.toMatchObject({ code: 'denied' });
  com12.parities = [0];
  await expect(open('COM12')).rejects.toMatchObject({ code: 'unsuitable' });
  com12.dcb = undefined;
  await expect(open('COM12')).rejects.toMatchObject({ code: 'not-a-port' });
  expect(com12.isOpen).toBe(false);
});

test('unplugging ends a read with an error, and the handle is closed', async () => {
  const port = await opened('COM3');
  com3.isUnplugged = true;
  await expect(port.read()).rejects.toMatchObject({ code: 'unplugged' });
  await port.close();
  expect(com3.isOpen).toBe(false);
});
