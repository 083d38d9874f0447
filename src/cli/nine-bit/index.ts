import { type Command, Option } from 'commander';
import { wholeNumber } from '../../terminal/arguments.ts';
import type { DecodeOptions } from './decode.ts';
import type { ListenOptions, PortFlags, SendOptions } from './ports.ts';

const listOf =
  (read: (text: string) => number) =>
  (text: string, earlier: number[] = []): number[] => {
    earlier.push(read(text));
    return earlier;
  };

const method = (description: string): Option =>
  new Option('--method <method>', description).choices(['mark-space', 'even-odd']);

export function addNineBitCommands(program: Command): void {
  const nineBit = program
    .command('nine-bit')
    .description('send and receive nine-bit words on a serial port, as MDB and multidrop buses do')
    .addHelpText('after', '\nExample:\n  pastimery nine-bit listen /dev/ttyUSB0 --mdb');
  const portCommand = (name: string, description: string): Command =>
    nineBit
      .command(name)
      .description(description)
      .option('--baud <number>', 'bits a second', wholeNumber(1e8, 50), 9600)
      .addOption(method('the parities that carry the ninth bit; mark-space only where it is known to work'))
      .option('--force', 'use even a port that may lose the ninth bit')
      .option('--json', 'print lines of JSON');

  nineBit
    .command('decode')
    .description('turn the marked bytes that a serial driver delivered into words')
    .argument('<file>', 'the raw bytes; - is standard input')
    .addOption(
      new Option('--from <marks>', 'parmrk for Linux and macOS, lsrmst for Windows')
        .choices(['parmrk', 'lsrmst'])
        .makeOptionMandatory(),
    )
    .option('--escape <byte>', 'the escape byte of lsrmst (default: 0xFF)', wholeNumber(255, 1))
    .addOption(method('even-odd if the bytes were received in even parity, not space'))
    .option('--mdb', 'print a trace of MDB blocks')
    .option('--force', 'decode even a file that holds only numbers written as text')
    .option('--json', 'print one line of JSON; with --mdb, one for each block')
    .addHelpText('after', '\nExample:\n  pastimery nine-bit decode --from lsrmst --escape 0xEE capture.bin')
    .action(async (file: string, options: DecodeOptions) => {
      await (await import('./decode.ts')).decode(file, options);
    });

  portCommand('send', 'send words, and wait until they have left')
    .argument('<port>', 'such as /dev/ttyUSB0 or COM3')
    .argument('<word...>', '0 to 511; write hexadecimal as 0x110', listOf(wholeNumber(511)))
    .option('--mdb', 'send them as an MDB command: set the ninth bit of the first, and add the checksum')
    .option('--timeout <ms>', 'give up after this long', wholeNumber(2 ** 31 - 1, 1))
    .addHelpText(
      'after',
      '\nExample, which resets a cashless reader:\n  pastimery nine-bit send /dev/ttyUSB0 0x110 0x10',
    )
    .action(async (port: string, words: number[], options: SendOptions) => {
      await (await import('./ports.ts')).send(port, words, options);
    });

  portCommand('listen', 'print the words that arrive, in hexadecimal, until Ctrl+C')
    .argument('<port>', 'such as /dev/ttyUSB0 or COM3')
    .option('--mdb', 'print a trace of MDB blocks')
    .addOption(
      new Option('--address <byte>', 'print the multidrop frames for this station; it may be repeated')
        .argParser(listOf(wholeNumber(255)))
        .conflicts('mdb'),
    )
    .option('--count <number>', 'stop after this many words, blocks or frames', wholeNumber(2 ** 53 - 1, 1))
    .option('--seconds <number>', 'stop after this long', wholeNumber(2_000_000, 1))
    .addHelpText('after', '\nExample:\n  pastimery nine-bit listen /dev/ttyUSB0 --mdb')
    .action(async (port: string, options: ListenOptions) => {
      await (await import('./ports.ts')).listen(port, options);
    });

  portCommand(
    'selftest',
    'check that two ports carry the ninth bit to each other, and remember those that do',
  )
    .argument(
      '<port>',
      "wired with its TX to the other's RX, its RX to the other's TX, and their grounds joined",
    )
    .argument('<other-port>')
    .addHelpText(
      'after',
      '\nA port whose driver is not known to receive the ninth bit can only send, until it' +
        '\nhas passed this. Run it as the user who will listen, at that speed or higher.\n' +
        '\nThe exit status is 0 whatever the verdict: scripts should read "passed" in the last line of JSON.' +
        '\n\nExample:\n  pastimery nine-bit selftest /dev/ttyUSB0 /dev/ttyUSB1',
    )
    .action(async (one: string, other: string, options: PortFlags) => {
      await (await import('./ports.ts')).selftest(one, other, options);
    });
}
