import { type Fault, hex, NINTH_BIT } from '../words.ts';
import { checksum, LONGEST_BLOCK } from './blocks.ts';
import type { MdbBlock } from './reader.ts';

type Names = Readonly<Record<number, string>>;
type Device = {
  readonly name: string;
  /** By the low three bits of the first word. */
  readonly commands?: Names;
  /** By the command, and then the first byte of data. */
  readonly subcommands?: Readonly<Record<number, Names>>;
};

const CHANGER = {
  0: 'RESET',
  1: 'SETUP',
  2: 'TUBE STATUS',
  3: 'POLL',
  4: 'COIN TYPE',
  5: 'DISPENSE',
  7: 'EXPANSION',
};
const VALIDATOR = ['RESET', 'SETUP', 'SECURITY', 'POLL', 'BILL TYPE', 'ESCROW', 'STACKER', 'EXPANSION'];
const CASHLESS = {
  commands: { 0: 'RESET', 1: 'SETUP', 2: 'POLL', 3: 'VEND', 4: 'READER', 5: 'REVALUE', 7: 'EXPANSION' },
  subcommands: {
    1: ['CONFIG DATA', 'MAX/MIN PRICES'],
    3: ['REQUEST', 'CANCEL', 'SUCCESS', 'FAILURE', 'SESSION COMPLETE', 'CASH SALE'],
    4: ['DISABLE', 'ENABLE', 'CANCEL'],
    5: ['REQUEST', 'LIMIT REQUEST'],
  },
};

const DEVICES: Readonly<Record<number, Device>> = {
  0x08: { name: 'changer', commands: CHANGER },
  0x10: { name: 'cashless 1', ...CASHLESS },
  0x18: { name: 'communications gateway' },
  0x20: { name: 'display' },
  0x28: { name: 'energy management' },
  0x30: { name: 'bill validator', commands: VALIDATOR },
  0x40: { name: 'satellite device 1' },
  0x48: { name: 'satellite device 2' },
  0x50: { name: 'satellite device 3' },
  0x58: { name: 'coin hopper 1' },
  0x60: { name: 'cashless 2', ...CASHLESS },
  0x68: { name: 'age verification' },
  0x70: { name: 'coin hopper 2' },
};

const FAULTS = { break: 'break (bus reset)', framing: 'framing error', overrun: 'overrun: words were lost' };

/** One line of a trace. `>` is from the controller, `<` from a peripheral, and `!` a fault. */
export function describeMdb(block: MdbBlock | Fault): string {
  if (typeof block === 'string') return `! ${FAULTS[block]}`;
  const { from, kind, words, ok } = block;
  const meaning = kind === 'command' ? commandName(words) : kind === 'data' ? kind : kind.toUpperCase();
  const shown = words.map((word) => hex(word, 3)).join(' ');
  return `${from === 'controller' ? '>' : '<'} ${meaning.padEnd(32)} ${shown}${ok ? '' : `  (${damageOf(block)})`}`;
}

function commandName(words: readonly number[]): string {
  const address = words[0]! & 0xf8;
  const command = words[0]! & 0x07;
  const device = DEVICES[address];
  const subcommand = words.length > 2 ? device?.subcommands?.[command]?.[words[1]!] : undefined;
  const name = `${device?.name ?? `device ${hex(address, 2)}`} ${device?.commands?.[command] ?? `command ${command}`}`;
  return subcommand ? `${name} ${subcommand}` : name;
}

function damageOf({ kind, words }: MdbBlock): string {
  if (words.length > LONGEST_BLOCK) return `longer than ${LONGEST_BLOCK} words`;
  if (words.length < 2 || (kind === 'data' && words.at(-1)! < NINTH_BIT)) return 'cut short';
  return `bad checksum: expected ${hex(checksum(words.slice(0, -1)), 2)}`;
}
