// Impersonates a USB serial adapter to the kernel's virtual host controller, by the protocol in the kernel's
// Documentation/usb/usbip_protocol.rst. It talks over a pair of sockets, so the guest needs no network.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import koffi from 'koffi';

const CONTROLLER = '/sys/devices/platform/vhci_hcd.0';
const HEADER = 48;
const [SUBMIT, RETURN_SUBMIT, RETURN_UNLINK] = [1, 3, 4];
const ECONNRESET = 104;
const FULL_SPEED = 2;
const socketpair = koffi.load(null).func('int socketpair(int, int, int, void *)');

const pair = (number) => [number & 0xff, number >> 8];
const endpoint = (address, type) => [7, 5, address, type, 64, 0, 1];
const BULK = [...endpoint(0x81, 2), ...endpoint(0x02, 2)];
const INTERRUPT = endpoint(0x83, 3);
const INTERFACES = {
  bulk: [[9, 4, 0, 0, 2, 0xff, 0, 0, 0, ...BULK]],
  interrupt: [[9, 4, 0, 0, 3, 0xff, 0, 0, 0, ...BULK, ...INTERRUPT]],
  cdc: [
    [9, 4, 0, 0, 1, 2, 2, 1, 0, 5, 0x24, 0, 0x10, 1, 4, 0x24, 2, 2, 5, 0x24, 6, 0, 1, ...INTERRUPT],
    [9, 4, 1, 0, 2, 10, 0, 0, 0, ...BULK],
  ],
};

const ports = () => readdirSync('/dev').filter((name) => /^tty(USB|ACM)/.test(name));

export class UsbDevice {
  /** Transfers that await an answer, oldest first. */
  waiting = [];
  path = '';
  #socket;
  #descriptors;

  constructor(vendor, product, { release = 0x100, layout = 'bulk', serial = '' } = {}) {
    const interfaces = INTERFACES[layout];
    const body = interfaces.flat();
    this.#descriptors = {
      0x100: [
        18,
        1,
        0x10,
        1,
        0,
        0,
        0,
        64,
        ...pair(vendor),
        ...pair(product),
        ...pair(release),
        0,
        0,
        serial ? 1 : 0,
        1,
      ],
      0x200: [9, 2, ...pair(9 + body.length), interfaces.length, 1, 0, 0x80, 50, ...body],
      // The list of languages, which is English, and then the one string.
      0x300: [4, 3, 0x09, 0x04],
      0x301: [2 + 2 * serial.length, 3, ...Buffer.from(serial, 'utf16le')],
    };
  }

  /** Answers a request of the vendor's or the class's. Whatever is not given reads as zeros. */
  control(_request, _value, _data) {
    return [];
  }

  /** Answers whichever of `waiting` it can. */
  serve() {}

  async plug(slot) {
    const before = ports();
    const ends = new Int32Array(2);
    socketpair(1, 1, 0, ends);
    this.#socket = new Socket({ fd: ends[0] }).on('error', () => {});
    let input = Buffer.alloc(0);
    this.#socket.on('data', (bytes) => {
      input = Buffer.concat([input, bytes]);
      while (input.length >= HEADER) {
        const carriesData = input.readUInt32BE(0) === SUBMIT && input.readUInt32BE(12) === 0;
        const size = HEADER + (carriesData ? input.readUInt32BE(24) : 0);
        if (input.length < size) break;
        this.#handle(input.subarray(0, size));
        input = input.subarray(size);
      }
      this.serve();
    });
    writeFileSync(`${CONTROLLER}/attach`, `${slot} ${ends[1]} 1 ${FULL_SPEED}`);
    this.slot = slot;
    while (!(this.path = ports().find((name) => !before.includes(name)))) await sleep(50);
    this.path = `/dev/${this.path}`;
    return this;
  }

  async unplug() {
    writeFileSync(`${CONTROLLER}/detach`, `${this.slot}`);
    this.#socket.destroy();
    while (existsSync(this.path)) await sleep(50);
  }

  answer(transfer, bytes = []) {
    this.waiting = this.waiting.filter((each) => each !== transfer);
    const length = transfer.isIn ? bytes.length : transfer.length;
    this.#reply(RETURN_SUBMIT, transfer.number, 0, length, transfer.isIn ? bytes : []);
  }

  #handle(message) {
    const [command, number, , isIn, pipe, target, length] = [0, 1, 2, 3, 4, 5, 6].map((at) =>
      message.readUInt32BE(4 * at),
    );
    const transfer = { number, isIn, pipe, length, data: message.subarray(HEADER) };
    if (command !== SUBMIT) {
      const wasWaiting = this.waiting.some((each) => each.number === target);
      this.waiting = this.waiting.filter((each) => each.number !== target);
      this.#reply(RETURN_UNLINK, number, wasWaiting ? -ECONNRESET : 0, 0, []);
    } else if (pipe !== 0) this.waiting.push(transfer);
    else {
      const [type, request, value] = [message[40], message[41], message.readUInt16LE(42)];
      const isStandard = (type & 0x60) === 0;
      const descriptor = isStandard && request === 6 && this.#descriptors[value];
      const given = isStandard ? [] : this.control(request, value, transfer.data);
      this.answer(transfer, (descriptor || [...given, ...Buffer.alloc(length)]).slice(0, length));
    }
  }

  #reply(command, number, status, length, bytes) {
    const header = Buffer.alloc(HEADER);
    [command, number, 0, 0, 0, status, length].forEach((value, at) => header.writeInt32BE(value, 4 * at));
    this.#socket.write(Buffer.concat([header, Buffer.from(bytes)]));
  }
}
