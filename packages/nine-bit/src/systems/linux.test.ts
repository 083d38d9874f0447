import { chmodSync, readdirSync, readlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { firstDifference, randomWords } from '../../test-support/words.ts';
import { eventually, pseudoTerminal } from '../../test-support/pseudo-terminal.ts';
import { open } from '../index.ts';

/** A pseudo-terminal has no parity, so it must be forced. It has no speed either, so words need not be slow. */
async function forced(terminal, options = {}) {
  const port = await open(terminal.path, { force: true, baud: 50_000_000, ...options });
  onTestFinished(() => port.close());
  return port;
}

function descriptorsOn(path) {
  return readdirSync('/proc/self/fd').filter((fd) => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`).replace(' (deleted)', '') === path;
    } catch {
      return false;
    }
  }).length;
}

describe.runIf(process.platform === 'linux')('on a pseudo-terminal', () => {
  test('a port with no parity is refused, and left as it was', async () => {
    const terminal = pseudoTerminal();
    const before = terminal.stty('-g');
    for (const options of [{}, { sendOnly: true }, { method: 'even-odd' }]) {
      const refusal = { code: 'unsuitable', message: expect.stringContaining('has no parity bit') };
      await expect(open(terminal.path, options)).rejects.toMatchObject(refusal);
    }
    expect(terminal.stty('-g')).toBe(before);
    expect(descriptorsOn(terminal.path)).toBe(0);
  });

  test('it is raw, in space parity, with errors marked; closing during a read restores it', async () => {
    const terminal = pseudoTerminal();
    terminal.stty('1200', 'ixoff', 'istrip', 'ignpar', 'brkint', 'crtscts', 'cstopb');
    const before = terminal.stty('-g');
    const listeners = process.listenerCount('exit');
    const port = await forced(terminal);
    await port.write([0x101]);
    const wanted =
      'cs8 cmspar -parodd -cstopb clocal cread -crtscts inpck parmrk ignbrk -ignpar -istrip -brkint -ixon -ixoff -icrnl -opost -icanon -echo -isig';
    expect(terminal.stty('-a').split(/\s+/)).toEqual(expect.arrayContaining(wanted.split(' ')));

    const reading = port.read().catch((error) => error.code);
    await port.close();
    expect(await reading).toBe('closed');
    expect(terminal.stty('-g')).toBe(before);
    expect([descriptorsOn(terminal.path), process.listenerCount('exit')]).toEqual([0, listeners]);
  });

  test("the kernel's doubled FF is undone, through a reader that stalls until the kernel is full", async () => {
    const terminal = pseudoTerminal();
    const port = await forced(terminal, { buffer: 100 });
    const sent = randomWords(100_000).map((word) => Math.min(word, 0xff));
    const received = [];
    let timesFull = 0;
    for (let at = 0; received.length < sent.length;) {
      while (at < sent.length) {
        const taken = terminal.put(sent.slice(at, at + 4096));
        at += taken;
        if (taken === 0 && ++timesFull) break;
      }
      received.push(...(await port.read()));
    }
    expect(firstDifference(received, sent)).toBe(-1);
    expect(timesFull).toBeGreaterThan(0);
  });

  test('a write that the kernel takes in parts arrives whole, and one that it never takes times out', async () => {
    const terminal = pseudoTerminal();
    const port = await forced(terminal);
    const bytes = randomWords(150_000).map((word) => word & 0xff);
    const writing = port.write([...bytes, 0x10a, 0x0d, 0x1ff]);
    let arrived = [];
    await eventually(() => expect((arrived = arrived.concat(terminal.take())).length).toBe(bytes.length + 3));
    await writing;
    expect(firstDifference(arrived, [...bytes, 0x0a, 0x0d, 0xff])).toBe(-1);
    await expect(port.write(bytes, { timeout: 30 })).rejects.toMatchObject({ code: 'timeout' });
  });

  test('a slow line is handed only a little at a time, so that a cancelled write stops', async () => {
    const terminal = pseudoTerminal();
    const port = await forced(terminal, { baud: 9600 });
    const began = performance.now();
    await expect(port.write(Buffer.alloc(100_000), { timeout: 20 })).rejects.toMatchObject({
      code: 'timeout',
    });
    await port.close();
    expect(terminal.take().length * (11 / 9.6)).toBeLessThan(performance.now() - began + 300);
  });

  test('a hang-up ends the words with an error, and lets go of the descriptor', async () => {
    const terminal = pseudoTerminal();
    const port = await forced(terminal);
    const reading = port.read().catch((error) => error.code);
    await sleep(10);
    terminal.hangUp();
    expect(await reading).toBe('unplugged');
    await eventually(() => expect(descriptorsOn(terminal.path)).toBe(0));
  });

  test('more ports than Node has threads can wait at once', async () => {
    const terminals = Array.from({ length: 6 }, pseudoTerminal);
    const ports = await Promise.all(terminals.map((terminal) => forced(terminal)));
    const reads = ports.map((port) => port.read());
    for (const at of [5, 4, 3, 2, 1, 0]) {
      terminals[at].put([at]);
      expect(await reads[at]).toEqual([at]);
    }
  });

  test('a port that is missing, in use, denied or no port at all is refused as such', async () => {
    const codeOf = (path) => open(path, { force: true }).catch((error) => error.code);
    const terminal = pseudoTerminal();
    const port = await forced(terminal);
    const paths = ['/dev/no-such-port', terminal.path, '/dev/null', tmpdir(), ''];
    expect(await Promise.all(paths.map(codeOf))).toEqual([
      'missing',
      'busy',
      'not-a-port',
      'not-a-port',
      'invalid',
    ]);
    await port.close();

    chmodSync(terminal.path, 0);
    const user = process.geteuid();
    // Nothing is denied to root.
    if (user === 0) process.seteuid(65_534);
    expect(await codeOf(terminal.path).finally(() => process.seteuid(user))).toBe('denied');
  });
});
