import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { problemsOf, randomWords } from '../../test-support/words.ts';
import { CHIPS, standInLinux, wire } from '../../test-support/stand-in-linux.ts';
import { freshProofs } from '../../test-support/stand-in-system.ts';
import { selfTest } from '../index.ts';

const WORDS = [0x110, 0x010, 0x101, 0x001, 0x103, 0x003, 0x1ff, 0x0ff, 0x100, 0, ...randomWords(20)];
const refusal = (text) => ({ code: 'unsuitable', message: expect.stringContaining(text) });
const UNPROVED = refusal('is not known to receive the ninth bit');

let linux, proofs;
beforeEach(() => {
  linux = standInLinux();
  proofs = freshProofs();
});

/** Runs the self-test as the command does, by default against a 16550, and gives the checks that failed. */
async function selfTested(uart, options = {}, other = linux.builtIn('serial8250')) {
  wire(uart, other);
  const toTest = { ...options, toTest: true };
  const ports = [await uart.open(toTest), await other.open(toTest)];
  const problems = await problemsOf(...ports);
  for (const port of ports) await port.close();
  return problems;
}

/** Opens it with no options, and gives its method once it has received every word rightly. */
async function methodOfReceiving(uart, options = {}) {
  const port = await uart.open(options);
  uart.hear(WORDS);
  expect(await port.read({ count: WORDS.length })).toEqual(WORDS);
  await port.close();
  return port.method;
}

describe.runIf(process.platform === 'linux')('with stand-in drivers', () => {
  test.each([
    ['fsl-lpuart', () => linux.builtIn('fsl-lpuart', CHIPS.lpuart), UNPROVED],
    ['meson_uart', () => linux.builtIn('meson_uart', CHIPS.meson), UNPROVED],
    ['msm_serial', () => linux.builtIn('msm_serial', CHIPS.msm), UNPROVED],
    ['xr_serial', () => linux.usb('xr_serial', CHIPS.unmarking), refusal('never marks a byte')],
    ['an unknown driver', () => linux.builtIn('acme-uart', CHIPS.ignoringCmspar), UNPROVED],
    [
      'a port with no driver',
      () => linux.nameless(CHIPS.ignoringCmspar),
      refusal('no self-test of it can be'),
    ],
    ['a CP2102', () => linux.usb('cp210x', CHIPS.unmarking), UNPROVED],
    ['a CDC adapter', () => linux.usb('cdc_acm', CHIPS.ignoringCmspar), refusal('never marks a byte')],
    ['sc16is7xx', () => linux.builtIn('sc16is7xx', CHIPS.ignoringCmspar), refusal('without their parity')],
    [
      'imx-uart with DMA',
      () => linux.builtIn('imx-uart', CHIPS.ignoringCmspar, { deviceTree: ['compatible', 'dmas'] }),
      UNPROVED,
    ],
    [
      'dw-apb-uart with no device tree',
      () => linux.builtIn('dw-apb-uart', CHIPS.sound, { deviceTree: [] }),
      UNPROVED,
    ],
    [
      'a cp210x that is too old to count faults',
      () => Object.assign(linux.usb('cp210x', CHIPS.unmarking, { gpio: true }), { keepsCounts: false }),
      UNPROVED,
    ],
  ])('%s sends the right words, and is refused to receive', async (_, make, refused) => {
    const uart = make();
    await expect(uart.open()).rejects.toMatchObject(refused);
    expect(uart.termios).toEqual(Buffer.alloc(44));
    for (const options of [{ sendOnly: true }, { sendOnly: true, method: 'mark-space' }, { force: true }]) {
      const port = await uart.open(options);
      await port.write(WORDS);
      await port.close();
      expect(uart.sent.splice(0)).toEqual(WORDS);
    }
  });

  test.each([
    ['a 16550', () => linux.builtIn('serial'), 'mark-space'],
    ['a PL011 with no DMA', () => linux.builtIn('uart-pl011'), 'mark-space'],
    ['a CP2102N', () => linux.usb('cp210x', CHIPS.sound, { gpio: true }), 'mark-space'],
    ['imx-uart with no DMA', () => linux.builtIn('imx-uart', CHIPS.ignoringCmspar), 'even-odd'],
  ])('%s needs no proof', async (_, make, method) => {
    expect(await methodOfReceiving(make())).toBe(method);
  });

  test.each(['max310x', 'acme-uart'])(
    '%s is given time to send its last word before a switch',
    async (driver) => {
      const uart = linux.builtIn(driver, CHIPS.drainingEarly);
      const port = await uart.open({ sendOnly: true, baud: 600 });
      await port.write([0x001, 0x101, 0x103]);
      expect(uart.sent).toEqual([0x001, 0x101, 0x103]);
    },
  );

  test('a forced port that marks nothing gives plain bytes', async () => {
    const uart = linux.usb('cdc_acm', CHIPS.unmarking);
    const port = await uart.open({ force: true });
    uart.hear([1, 3, 0xff]);
    expect(await port.read({ count: 3 })).toEqual([1, 3, 0xff]);
  });

  // Two of a kind, since their faults may cancel out.
  test.each([
    ['fsl-lpuart', 'lpuart', 'mark-space', 'the ninth bit never arrived'],
    ['meson_uart', 'meson', 'mark-space', 'reported framing'],
    ['msm_serial', 'msm', 'mark-space', 'the ninth bit never arrived'],
    ['xr_serial', 'unmarking', 'mark-space', 'never marks a byte'],
    ['ftdi_sio', 'sound', 'mark-space', 'for each USB packet'],
    ['acme-uart', 'ignoringCmspar', 'mark-space', 'a ninth bit that is a stop bit'],
    ['imx-uart', 'ignoringCmspar', 'mark-space', 'a ninth bit that is a stop bit'],
    ['acme-uart', 'inverted', 'mark-space', 'a ninth bit that is a stop bit'],
    ['acme-uart', 'lumping', 'mark-space', 'a ninth bit that changes with no pause'],
  ])('two of %s (%s) cannot pass the self-test by %s', async (driver, chip, method, problem) => {
    const [one, other] = [linux.builtIn(driver, CHIPS[chip]), linux.builtIn(driver, CHIPS[chip])];
    expect(await selfTested(one, { method }, other)).toContain(problem);
    expect(readdirSync(proofs)).toEqual([]);
  });

  test.each([
    ['meson_uart', 'meson', 'reported framing'],
    ['msm_serial', 'msm', 'the wrong ninth bit'],
    ['fsl-lpuart', 'unmarking', 'the wrong ninth bit'],
  ])('%s (%s) fails the first check by even and odd', async (driver, chip, problem) => {
    const [good, uart] = [linux.builtIn('serial8250'), linux.builtIn(driver, CHIPS[chip])];
    wire(good, uart);
    const port = await uart.open({ force: true });
    const { value } = await selfTest(await good.open(), port).next();
    expect([port.method, value.problem]).toEqual(['even-odd', expect.stringContaining(problem)]);
  });

  test('fsl-lpuart is proved by even and odd, for that port and up to that speed', async () => {
    const [uart, next] = [
      linux.builtIn('fsl-lpuart', CHIPS.lpuart),
      linux.builtIn('fsl-lpuart', CHIPS.lpuart),
    ];
    expect(await selfTested(uart)).toBe('');
    expect(await methodOfReceiving(uart)).toBe('even-odd');
    expect(await methodOfReceiving(uart, { baud: 9600, method: 'mark-space' })).toBe('even-odd');
    await expect(uart.open({ baud: 2_000_000 })).rejects.toMatchObject(refusal('only up to 1000000 baud'));
    await expect(next.open()).rejects.toMatchObject(UNPROVED);
  });

  test('an unknown driver is given mark and space once they are proved, until it fails', async () => {
    const uart = linux.builtIn('acme-uart');
    expect(await selfTested(uart, { method: 'mark-space' })).toBe('');
    expect(await methodOfReceiving(uart)).toBe('mark-space');
    uart.chip = CHIPS.unmarking;
    expect(await selfTested(uart)).toContain('never arrived');
    await expect(uart.open()).rejects.toMatchObject(UNPROVED);
  });

  test('a port that receives in space but cannot send mark is not proved by them', async () => {
    const uart = linux.builtIn('acme-uart', { ...CHIPS.sound, parity: CHIPS.msm.parity });
    expect(await selfTested(uart, { method: 'mark-space' })).toContain('the wrong ninth bit');
    await expect(uart.open()).rejects.toMatchObject(UNPROVED);
  });

  test('a proof follows an adapter that has its own serial number, and no other under its name', async () => {
    const uart = linux.usb('cp210x', CHIPS.sound, { serial: '01F3A2C7' });
    // An adapter that can only send will do as the other end.
    expect(await selfTested(uart, {}, linux.usb('ftdi_sio'))).toContain('FTDI');
    for (const changes of [{ serial: '01F3A2C8' }, { product: 'ea70' }, { number: '01' }, { name: 'acme' }]) {
      uart.replug(changes);
      await expect(uart.open()).rejects.toMatchObject(UNPROVED);
    }
    uart.replug();
    expect(await methodOfReceiving(uart)).toBe('mark-space');

    const folder = join(proofs, 'pastimery-nine-bit');
    writeFileSync(join(folder, readdirSync(folder)[0]), '{"baud": 10');
    await expect(uart.open()).rejects.toMatchObject(UNPROVED);
  });

  test.each(['0001', '12345678'])(
    'the proof of an adapter numbered %s ends when it is unplugged',
    async (serial) => {
      const uart = linux.usb('cp210x', CHIPS.sound, { serial });
      expect(await selfTested(uart)).toBe('');
      expect(await methodOfReceiving(uart)).toBe('mark-space');
      uart.replug();
      await expect(uart.open()).rejects.toMatchObject(UNPROVED);
    },
  );

  test('a port with no driver may pass, but is not remembered', async () => {
    const uart = linux.nameless();
    expect(await selfTested(uart, { method: 'mark-space' })).toBe('');
    await expect(uart.open()).rejects.toMatchObject(UNPROVED);
  });

  test('a proof that cannot be kept is an error', async () => {
    vi.stubEnv('XDG_STATE_HOME', '/dev/null');
    await expect(selfTested(linux.usb('cp210x'))).rejects.toThrow(/was not kept.*XDG_STATE_HOME/);
  });
});
