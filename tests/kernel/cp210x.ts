// As much of a Silicon Labs CP210x as Linux's driver speaks to, round a simulated chip that sends in real time.
import { Chip } from '../../packages/nine-bit/src/simulator/chip.ts';
import { UsbDevice } from './usb-device.ts';

const REQUEST = { lineControl: 0x03, break: 0x05, status: 0x10, embedEvents: 0x15, baud: 0x1e, vendor: 0xff };
const PARITY = ['space', 'odd', 'even', 'mark', 'space'];
const QUEUE_BYTES = 512;

export class Cp210x extends UsbDevice {
  chip = new Chip();
  /** Every parity that the driver has set. */
  parities = [];
  toHost = [];
  /** Called when `toHost` runs low. */
  refill = () => {};
  /** It takes nothing more from the host. */
  isStuck = false;
  #toWire = [];
  #escape = 0;
  #clock = 0;
  #timer;

  /** The CP2101, part 1, has no mark or space parity. A clone of the CP2102, part 2, gives no line status. */
  constructor(part = 4, { isClone = false, serial = '0001' } = {}) {
    super(0x10c4, 0xea60, { serial });
    this.part = part;
    this.isClone = isClone;
    this.chip.interrupt = () => {
      this.receive(this.chip.receiveFifo.shift());
      this.#serveSoon();
    };
  }

  receive({ byte, status }) {
    if (this.#escape && status) this.toHost.push(this.#escape, 1, status, byte);
    else if (this.#escape && byte === this.#escape) this.toHost.push(byte, 0);
    else this.toHost.push(byte);
  }

  control(request, value, data) {
    this.#catchUp();
    if (request === REQUEST.lineControl) {
      const hasTwoStopBits = (value & 0xff) === 2;
      this.parities.push((this.chip.parity = hasTwoStopBits ? 'mark' : PARITY[(value >> 4) & 0xf]));
    }
    if (request === REQUEST.baud) this.chip.baud = data.readUInt32LE();
    if (request === REQUEST.embedEvents && !this.isClone) this.#escape = value;
    if (request === REQUEST.break) this.chip.wire(value ? 0 : 1, 1);
    if (request === REQUEST.vendor) return [this.part];
    // The count leaves out the shift register, which is the harder case.
    const unsent = this.#toWire.length + this.chip.sendFifo.length;
    return request === REQUEST.status ? Buffer.from(Uint32Array.of(0, 0, 0, unsent).buffer) : [];
  }

  serve() {
    this.#catchUp();
    for (const transfer of this.waiting) {
      if (transfer.isIn) {
        if (this.toHost.length < transfer.length) this.refill();
        if (this.toHost.length > 0) this.answer(transfer, this.toHost.splice(0, transfer.length));
      } else if (!this.isStuck && this.#toWire.length < QUEUE_BYTES) {
        this.#toWire.push(...transfer.data);
        this.answer(transfer);
      }
    }
    this.#catchUp();
    if (this.chip.isSending) this.#serveSoon();
  }

  #serveSoon() {
    if (this.#timer) return;
    this.#timer = setTimeout(() => {
      this.#timer = undefined;
      this.serve();
    }, 1);
  }

  #catchUp() {
    const wordMs = 11_000 / this.chip.baud;
    for (;;) {
      if (!this.chip.isSending) this.#clock = performance.now();
      while (this.chip.canTake && this.#toWire.length > 0) this.chip.take(this.#toWire.shift());
      if (!this.chip.isSending || this.#clock + wordMs > performance.now()) return;
      this.#clock += wordMs;
      this.chip.step();
    }
  }
}
