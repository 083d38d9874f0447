import { checkChoice, checkWhole, NineBitError } from '../errors.ts';
import type { Line, PortOptions, Settings } from '../line.ts';
import { openWith } from '../open.ts';
import type { Port } from '../port.ts';
import { refuseToReceive } from '../systems/suitability.ts';
import { BITS_PER_WORD } from '../words.ts';
import { Chip, type Waveform, type Wire } from './chip.ts';
import { type DriverOptions, SimulatedDriver } from './driver.ts';

export type SimulatorOptions = Partial<DriverOptions>;

/** One end of a simulated cable. */
export type SimulatedUart = {
  /** Gives the same kind of port as a real one. It can be opened again once it is closed or unplugged. */
  open(options?: PortOptions): Promise<Port>;
  /** How often the port last opened has switched its parity. */
  readonly switches: number;
  unplug(): void;
  /** While it is stalled, the driver leaves the chip's FIFO of 16 bytes to overrun. */
  stall(stalled: boolean): void;
  /** Puts a waveform on the wire that this end receives, such as a capture or a damaged word. */
  play(waveform: Waveform): void;
  /** Starts to record the wire that this end sends. The function that it returns stops, and gives the waveform. */
  record(sampleRate: number): () => Waveform;
};

/** Two UARTs wired together, simulated bit by bit, for tests that have no hardware. */
export function simulatedPair(options: SimulatorOptions = {}): [SimulatedUart, SimulatedUart] {
  const checked = {
    system: checkChoice('system', options.system ?? 'linux', ['linux', 'windows', 'macos']),
    status: checkChoice('status', options.status ?? 'per-byte', ['per-byte', 'per-packet', 'never']),
    queue: checkWhole('queue', options.queue ?? 65_536, 4, 2 ** 24),
  };
  const [a, b] = [new Chip(), new Chip()];
  return [uartOf('simulated-a', a, b.hear, checked), uartOf('simulated-b', b, a.hear, checked)];
}

function uartOf(path: string, chip: Chip, wire: Wire, options: DriverOptions): SimulatedUart {
  let driver: SimulatedDriver | undefined;
  let isStalled = false;
  chip.wire = wire;
  chip.interrupt = () => {
    if (isStalled) return;
    for (let entry; (entry = chip.receiveFifo.shift());) if (driver?.state === 'open') driver.receive(entry);
  };

  async function openLine(settings: Settings): Promise<Line> {
    if (driver?.state === 'open') throw new NineBitError('busy', `${path}: the port is in use`);
    if (options.status !== 'per-byte')
      refuseToReceive(path, 'it does not report parity for each byte', settings);
    const method = settings.method ?? (options.system === 'macos' ? 'even-odd' : 'mark-space');
    chip.baud = settings.baud;
    chip.reset();
    return (driver = new SimulatedDriver(path, chip, method, options));
  }

  return {
    open: (portOptions = {}) => openWith(openLine, path, portOptions),
    get switches() {
      return driver?.switches ?? 0;
    },
    unplug: () => driver?.unplug(),
    stall(stalled) {
      isStalled = stalled;
      chip.interrupt();
    },
    play({ sampleRate, initialLevel, edges, totalSamples }) {
      [...edges, totalSamples].forEach((end, at) =>
        chip.hear((initialLevel + at) % 2, (end - (edges[at - 1] ?? 0)) / sampleRate),
      );
    },
    record(sampleRate) {
      const edges: number[] = [];
      // An analyser needs some idle wire at each end.
      const idle = BITS_PER_WORD / chip.baud;
      let now = idle;
      chip.wire = (level, seconds) => {
        if (level === edges.length % 2) edges.push(Math.round(now * sampleRate));
        now += seconds;
        wire(level, seconds);
      };
      return () => {
        chip.wire = wire;
        return { sampleRate, initialLevel: 1, edges, totalSamples: Math.round((now + idle) * sampleRate) };
      };
    },
  };
}
