import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { linesOf, pastimery } from '../support/command.ts';
import { hexWords } from '../../packages/nine-bit/test-support/words.ts';
import { eventually, pseudoTerminal } from '../../packages/nine-bit/test-support/pseudo-terminal.ts';

const nineBit = (words, bytes = '') =>
  pastimery(
    ['nine-bit', ...words.split(' ')],
    typeof bytes === 'string' ? Buffer.from(bytes.replaceAll(' ', ''), 'hex') : bytes,
  );

describe('decode', () => {
  test('prints one line of words, with the faults beside them', () => {
    expect(linesOf(nineBit('decode --from parmrk --json -', '41 FFFF FF00FF'))).toEqual([
      { words: hexWords('041 0FF 1FF'), faults: [], faultCount: 0 },
    ]);
    expect(linesOf(nineBit('decode --from lsrmst --escape 0xEE --json -', 'EE00 EE011000 EE010441'))).toEqual(
      [{ words: hexWords('0EE 141'), faults: [{ at: 1, fault: 'break' }], faultCount: 1 }],
    );
    expect(linesOf(nineBit('decode --from parmrk --json -'))[0].words).toEqual([]);
  });

  test('prints words and MDB traces for people', () => {
    expect(nineBit('decode --from lsrmst -', `${'01'.repeat(17)} FF0210 02`).stdout).toBe(
      `${'001 '.repeat(15)}001\n001\n! break\n002\n`,
    );
    expect(nineBit('decode --from parmrk --mdb -', 'FF0010 10 FF0000').stdout).toMatch(
      /^> cashless 1 RESET +110 010\n< ACK +100\n$/,
    );
  });

  test('a log of written numbers is refused unless it is forced, and a capture that starts like one is not', () => {
    const log = readFileSync('tests/reported/ninebit-text-a.log');
    for (const bytes of [log, Buffer.from('\uFEFF0x1FF, 0x0A\r\n', 'utf16le')]) {
      expect(nineBit('decode --from parmrk -', bytes)).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(/only numbers written as text.*--force/),
      });
    }
    expect(linesOf(nineBit('decode --from parmrk --json --force -', log))[0].words).toEqual([...log]);
    expect(nineBit('decode --from parmrk -', '31 20 32 FF0041').stdout).toBe('031 020 032 141\n');
  });

  test('a long capture comes out as one line, though escapes straddle its chunks', () => {
    const { stdout } = spawnSync(
      process.execPath,
      ['dist/cli.js', 'nine-bit', 'decode', '--from', 'parmrk', '--json', '-'],
      {
        input: Buffer.alloc(3 * 400_000, 'FF0041', 'hex'),
        maxBuffer: 2 ** 24,
      },
    );
    const { words } = JSON.parse(stdout);
    expect([words.length, new Set(words)]).toEqual([400_000, new Set([0x141])]);
  });

  test('every fault of a noisy capture is listed in its place', () => {
    const { stdout } = spawnSync(
      process.execPath,
      'dist/cli.js nine-bit decode --from lsrmst --json -'.split(' '),
      {
        input: Buffer.alloc(4 * 80_000, 'FF010841', 'hex'),
        maxBuffer: 2 ** 24,
      },
    );
    const { faults, faultCount } = JSON.parse(stdout);
    const misplaced = faults.filter(({ at, fault }, index) => at !== index || fault !== 'framing');
    expect([faults.length, faultCount, misplaced]).toEqual([80_000, 80_000, []]);
  });
});

test.each([
  [
    'decode --from parmrk --json -',
    '41 FF00',
    'standard input: offset 3: the bytes end in the middle of an escape',
  ],
  ['decode --from parmrk no-such-file', '', 'no-such-file: there is no such file'],
  ['send /dev/no-such-port 0x1FF 512', '', 'It must be a whole number from 0 to 511'],
  ['send /dev/no-such-port 1', '', '/dev/no-such-port: there is no such port'],
  ['selftest /dev/null /dev/../dev/null', '', 'needs two ports'],
])('%s is bad input', (words, bytes, message) => {
  const { status, stdout, stderr } = nineBit(words, bytes);
  expect([status, stdout, stderr.trimEnd().split('\n')]).toEqual([2, '', [expect.stringContaining(message)]]);
});

describe.runIf(process.platform === 'linux')('on a pseudo-terminal', () => {
  async function listening(terminal, ...flags) {
    const child = spawn(process.execPath, [
      'dist/cli.js',
      'nine-bit',
      'listen',
      terminal.path,
      '--force',
      ...flags,
    ]);
    onTestFinished(() => child.kill('SIGKILL'));
    const run = { child, stdout: '', stderr: '', status: once(child, 'close').then(([status]) => status) };
    child.stdout.on('data', (text) => (run.stdout += text));
    child.stderr.on('data', (text) => (run.stderr += text));
    await eventually(() => expect(run.stderr).toContain('Listening'));
    return run;
  }

  test('send is refused with the reason, and can be forced', () => {
    const terminal = pseudoTerminal();
    const refused = nineBit(`send ${terminal.path} 0x110`);
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringMatching(/no parity bit.*--force/)]);
    expect(nineBit(`send ${terminal.path} --force --mdb 0x13 4`).stdout).toBe('Sent 113 004 017\n');
    expect(terminal.take()).toEqual([0x13, 0x04, 0x17]);
  });

  test('listen stops at its count', async () => {
    const terminal = pseudoTerminal();
    const run = await listening(terminal, '--json', '--count', '3');
    terminal.put([0x41, 0xff, 0, 7]);
    expect(await run.status).toBe(0);
    expect(linesOf(run).flatMap(({ words }) => words)).toEqual([0x41, 0xff, 0]);
  });

  test.each([
    ['Ctrl+C', ({ child }) => child.kill('SIGINT')],
    [
      'a pipe that closes',
      ({ child }, terminal) => child.stdout.destroy().on('close', () => terminal.put([1])),
    ],
  ])('after %s, listen leaves the port as it was', async (_, stop) => {
    const terminal = pseudoTerminal();
    const before = terminal.stty('-g');
    const run = await listening(terminal);
    expect(terminal.stty('-g')).not.toBe(before);
    stop(run, terminal);
    expect(await run.status).toBe(0);
    expect(terminal.stty('-g')).toBe(before);
  });

  test('listen prints all that it had received when it was stopped, however slow its reader', async () => {
    const terminal = pseudoTerminal();
    const before = terminal.stty('-g');
    const run = await listening(terminal);
    run.child.stdout.pause();
    // Far more than the pipe holds, in pieces, so that words are waiting behind the one being printed.
    let sent = 0;
    await eventually(() =>
      expect((sent += terminal.put(Buffer.alloc(16_384, 0x41)))).toBeGreaterThan(300_000),
    );
    run.child.kill('SIGINT');
    await eventually(() => expect(terminal.stty('-g')).toBe(before));
    run.child.stdout.resume();
    expect(await run.status).toBe(0);
    // The rest may still have been in the kernel's queues.
    expect(run.stdout.match(/ 041/g).length).toBeGreaterThan(sent - 70_000);
  });

  test('listen traces MDB, and fails when the port goes', async () => {
    const terminal = pseudoTerminal();
    const run = await listening(terminal, '--mdb');
    terminal.put([0xaa]);
    await eventually(() => expect(run.stdout).toMatch(/^ +\d+\.\d{3} {2}> RET +0AA\n$/));
    terminal.hangUp();
    expect(await run.status).toBe(1);
    expect(run.stderr).toContain('unplugged');
  });
});
