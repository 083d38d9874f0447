import { expect, test } from 'vitest';
import { pseudoTerminal } from '../../../tests/support/pseudo-terminal.ts';
import { openOn, system } from '../../../tests/support/stand-in-system.ts';
import { openMacos } from './macos.ts';

const open = openOn('darwin', openMacos);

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
  const port = await open(mac.terminal.path, { baud: 115_200 });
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
