// Runs inside the guest, where the kernel's own cp210x driver and line discipline mark the bytes.
// The adapters answer from this same thread, so a call that blocked the event loop would hang the tests.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { open } from '../../packages/nine-bit/src/index.ts';
import { EVERY_WORD, firstDifference, randomWords } from '../../packages/nine-bit/test-support/words.ts';
import { Cp210x } from './cp210x.ts';
import { UsbDevice } from './usb-device.ts';

const run = async (program, ...words) => (await promisify(execFile)(program, words)).stdout;
const pastimery = (...words) => run(process.execPath, '/dist/cli.js', 'nine-bit', ...words);
const soon = { timeout: 30_000 };

async function opened(context, { path }, options) {
  const port = await open(path, options);
  context.after(() => port.close());
  return port;
}

await describe('with a real kernel', { timeout: 900_000 }, () => {
  const [one, other] = [new Cp210x(), new Cp210x()];
  const check = (name, body) => void test(name, { timeout: 300_000 }, body);
  before(async () => {
    one.chip.wire = other.chip.hear;
    other.chip.wire = one.chip.hear;
    await one.plug(0);
    await other.plug(1);
  });
  after(() => Promise.all([one.unplug(), other.unplug()]));

  check('every word crosses between two adapters, with one switch for each run', async (context) => {
    const [a, b] = [await opened(context, one), await opened(context, other)];
    assert.equal(a.method, 'mark-space');
    one.parities = [];
    await a.write(EVERY_WORD);
    assert.deepEqual(one.parities, ['mark', 'space']);
    const words = randomWords(300);
    await a.write(words);
    assert.deepEqual(await b.read({ count: 812, ...soon }), [...EVERY_WORD, ...words]);
  });

  check('at 300 baud, no word is caught in the shift register by a switch', async (context) => {
    const [a, b] = [await opened(context, one, { baud: 300 }), await opened(context, other, { baud: 300 })];
    const words = [0x101, 2, 0x103, 0x104, 5, 6, 0x1ff];
    await a.write(words);
    assert.deepEqual(await b.read({ count: words.length, ...soon }), words);
  });

  check('a million words survive a reader that keeps stalling, once for three seconds', async (context) => {
    const port = await opened(context, other, { buffer: 1000 });
    const sent = randomWords(1_000_000);
    let next = 0;
    // As fast as the kernel will take them.
    other.refill = () => {
      for (const word of sent.slice(next, (next += 256)))
        other.receive({ byte: word & 0xff, status: word > 255 ? 0x04 : 0 });
    };
    other.serve();
    await sleep(3000);
    assert.ok(next < sent.length, 'the kernel should have had to hold the adapter back');
    const received = [];
    for (let reads = 1; received.length < sent.length; reads++) {
      for (const word of await port.read(soon)) received.push(word);
      if (reads % 10 === 0) await sleep(100);
    }
    assert.equal(firstDifference(received, sent), -1);
  });

  check('break, framing error and overrun are reported as such', async (context) => {
    const [a, b] = [await opened(context, one), await opened(context, other)];
    await a.sendBreak(20);
    assert.deepEqual(await b.read(soon), ['break']);
    for (const [status, expected] of [
      [0x08, ['framing', 0x141]],
      [0x02, ['overrun', 0x41]],
    ]) {
      other.receive({ byte: 0x41, status });
      other.serve();
      assert.deepEqual(await b.read({ count: 2, ...soon }), expected);
    }
  });

  check(
    'a write that times out sends a correct beginning, and the port can then receive',
    async (context) => {
      const [a, b] = [await opened(context, one), await opened(context, other)];
      await assert.rejects(
        a.write(
          Array.from({ length: 20_000 }, () => 0x155),
          { timeout: 500 },
        ),
        { code: 'timeout' },
      );
      await a.write([7]);
      const received = [];
      for await (const word of b.words(soon)) if (received.push(word) && word !== 0x155) break;
      assert.equal(received.at(-1), 7);
      assert.ok(received.length > 1 && received.length < 2000, `${received.length} words`);
      await b.write([8]);
      assert.deepEqual(await a.read(soon), [8]);
    },
  );

  check('closing restores the settings', async (context) => {
    await run('stty', '-F', one.path, '2400', 'parenb', 'parodd', 'ixoff');
    const settings = await run('stty', '-F', one.path, '-g');
    await (await opened(context, one, { baud: 115_200 })).close();
    assert.deepEqual([one.chip.baud, one.chip.parity], [2400, 'odd']);
    assert.equal(await run('stty', '-F', one.path, '-g'), settings);
  });

  check(
    'a driver that drops mark and space falls back on even and odd; a speed out of reach is refused',
    async (context) => {
      const old = await new Cp210x(1).plug(2);
      old.chip.wire = one.chip.hear;
      one.chip.wire = old.chip.hear;
      await assert.rejects(open(old.path, { baud: 3_000_000 }), /cannot run at 3000000 baud/);
      await assert.rejects(open(old.path), /not known to receive/);
      const [a, b] = [await opened(context, one), await opened(context, old, { force: true })];
      assert.equal(b.method, 'even-odd');
      const words = randomWords(200);
      await a.write(words);
      await b.write(await b.read({ count: 200, ...soon }));
      assert.deepEqual(await a.read({ count: 200, ...soon }), words);

      one.chip.wire = other.chip.hear;
      const reading = assert.rejects(b.read(soon), { code: 'unplugged' });
      await old.unplug();
      await reading;
    },
  );

  check('unplugging ends a stream, and a write that was stuck, with an error', async (context) => {
    const adapter = await new Cp210x().plug(3);
    const port = await opened(context, adapter);
    adapter.isStuck = true;
    const ends = [port.write([0x101]), port.stream().toArray()].map((end) =>
      assert.rejects(end, { code: 'unplugged' }),
    );
    await sleep(500);
    await adapter.unplug();
    await Promise.all(ends);
  });

  check('adapters that lose the ninth bit are refused, but may send or be forced', async () => {
    // Otherwise closing waits half a minute for its transmitter to empty.
    const hasSentAll = { control: () => [0, 0x40] };
    const adapters = [
      [/FTDI/, Object.assign(new UsbDevice(0x0403, 0x6001, { release: 0x600 }), hasSentAll)],
      [/PL2303/, new UsbDevice(0x067b, 0x2303, { layout: 'interrupt' })],
      [/CH340/, new UsbDevice(0x1a86, 0x7523, { layout: 'interrupt' })],
      [/CDC/, new UsbDevice(0x1209, 0x0001, { layout: 'cdc' })],
      [/Exar/, new UsbDevice(0x04e2, 0x1411, { layout: 'cdc' })],
    ];
    for (const [message, adapter] of adapters) {
      await adapter.plug(4);
      await assert.rejects(open(adapter.path), { code: 'unsuitable', message });
      for (const options of [{ sendOnly: true }, { force: true }])
        await (await open(adapter.path, options)).close();
      await adapter.unplug();
    }
  });

  check(
    'a CP2102 receives once it is proved, and its proof passes to no other under its name',
    async (context) => {
      context.after(() => void (one.chip.wire = other.chip.hear));
      async function plugged(traits, use) {
        const adapter = await new Cp210x(2, traits).plug(5);
        adapter.chip.wire = one.chip.hear;
        one.chip.wire = adapter.chip.hear;
        await use(adapter.path);
        await adapter.unplug();
      }
      const isRefused = (path) => assert.rejects(open(path), /cp210x, is not known to receive/);
      const isAdmitted = async (path) => (await open(path)).close();

      await plugged({}, async (path) => {
        await isRefused(path);
        const report = await pastimery('selftest', one.path, path);
        assert.match(report, /^(ok .*\n){10}.* is proved .* 9600 baud, until it is unplugged.*\nPassed/);
        await isAdmitted(path);
      });
      await plugged({ isClone: true }, async (path) => {
        await isRefused(path);
        assert.match(
          await pastimery('selftest', one.path, path, '--json'),
          /"passed":false,"failed":4,"proved":\[\]/,
        );
        await isRefused(path);
      });
      await plugged({ serial: '01F3A2C7' }, async (path) => {
        assert.ok((await pastimery('selftest', one.path, path, '--json')).includes(`"proved":["${path}"]`));
      });
      await plugged({ serial: '01F3A2C8' }, isRefused);
      await plugged({ serial: '01F3A2C7' }, isAdmitted);
    },
  );

  check("the 16550's driver takes mark and space, and a port with no chip is missing", async (context) => {
    const port = await opened(context, { path: '/dev/ttyS1' });
    assert.equal(port.method, 'mark-space');
    await port.write([0x101, 2], soon);
    await assert.rejects(open('/dev/ttyS3'), { code: 'missing' });
  });

  check('the commands pass the self-test, and trace an MDB command', async () => {
    const report = await pastimery('selftest', one.path, other.path);
    assert.match(report, /^(ok .*\n){8}Passed/);

    const listening = promisify(execFile)(
      process.execPath,
      `/dist/cli.js nine-bit listen ${other.path} --mdb --count 1`.split(' '),
    );
    await new Promise((resolve) => listening.child.stderr.once('data', resolve));
    // All at once, because an emulated switch can take longer than the silence that ends a block.
    for (const [byte, status] of [
      [0x13, 0x04],
      [0x04, 0],
      [0x17, 0],
    ])
      other.receive({ byte, status });
    other.serve();
    assert.match((await listening).stdout, /> cashless 1 VEND SESSION COMPLETE +113 004 017\n$/);

    const port = await open(other.path);
    await pastimery('send', one.path, '0x110', '0x10');
    assert.deepEqual(await port.read({ count: 2, ...soon }).finally(() => port.close()), [0x110, 0x10]);
  });
});
