// A stand-in for Windows' serial calls, written from Microsoft's documentation of DCB, COMMTIMEOUTS, COMSTAT,
// ClearCommError, IOCTL_SERIAL_LSRMST_INSERT and cfgmgr32. Its ports send in real time, from a simulated chip.
import koffi from 'koffi';
import { Chip } from '../src/simulator/chip.ts';
import { system } from './stand-in-system.ts';

// koffi lays the structure out from its declaration, so that the offsets are not the library's own.
const fields = (type, names) => Object.fromEntries(names.split(' ').map((name) => [name, type]));
const DCB = koffi.struct({
  ...fields('uint32_t', 'DCBlength BaudRate flags'),
  ...fields('uint16_t', 'wReserved XonLim XoffLim'),
  ...fields('uint8_t', 'ByteSize Parity StopBits XonChar XoffChar ErrorChar EofChar EvtChar'),
  wReserved1: 'uint16_t',
});
const FLAG = {
  fBinary: 0,
  fParity: 1,
  fOutxCtsFlow: 2,
  fOutX: 8,
  fInX: 9,
  fErrorChar: 10,
  fNull: 11,
  fAbortOnError: 14,
};
const DEVPROPKEY = koffi.struct({
  Data1: 'uint32_t',
  ...fields('uint16_t', 'Data2 Data3'),
  Data4: koffi.array('uint8_t', 8),
  pid: 'uint32_t',
});
const PROPERTIES = {
  friendlyName: [0xa45c254e, 0xdf1c, 0x4efd, 0x80, 0x20, 0x67, 0xd1, 0x46, 0xa8, 0x50, 0xe0, 14],
  service: [0xa45c254e, 0xdf1c, 0x4efd, 0x80, 0x20, 0x67, 0xd1, 0x46, 0xa8, 0x50, 0xe0, 6],
  driverVersion: [0xa8b865dd, 0x2e3d, 0x4094, 0xad, 0x97, 0xe5, 0x93, 0xa7, 0x0c, 0x75, 0xd6, 3],
  arrival: [0x83da6326, 0x97a6, 0x4088, 0x94, 0x53, 0xa1, 0x92, 0x3f, 0x57, 0x3b, 0x29, 102],
};
const CR_NO_SUCH_VALUE = 0x25;
const PARITY = [undefined, 'odd', 'even', 'mark', 'space'];
const ERROR = { INVALID_FUNCTION: 1, FILE_NOT_FOUND: 2, ACCESS_DENIED: 5, INVALID_PARAMETER: 87 };
const MAXDWORD = 0xffffffff;
/** CTL_CODE(FILE_DEVICE_SERIAL_PORT, 31, METHOD_BUFFERED, FILE_ANY_ACCESS) */
const LSRMST_INSERT = (0x1b << 16) | (31 << 2);

class ComPort {
  chip = new Chip();
  device = '\\Device\\Serial0';
  service = 'Serial';
  driverVersion = '10.0';
  arrival = 'first';
  parities = [0, 1, 2, 3, 4];
  canInsert = true;
  queueSize = 65_536;
  isOpen = false;
  isUnplugged = false;
  // As another program might leave it, with all that would spoil nine-bit words.
  dcb = {
    ...koffi.decode(Buffer.alloc(28), DCB),
    DCBlength: 28,
    BaudRate: 1200,
    flags: 0x4f05,
    ByteSize: 7,
    XonChar: 0xff,
  };
  timeouts = [10, 20, 30, 40, 50];
  escape = 0;
  errors = 0;
  input = [];
  output = [];
  clock = 0;

  constructor() {
    this.chip.interrupt = () => this.receive(this.chip.receiveFifo.shift());
  }

  has = (flag) => Boolean((this.dcb.flags >> FLAG[flag]) & 1);

  receive({ byte, status }) {
    if (this.has('fNull') && byte === 0) return;
    if (this.has('fInX') || this.has('fOutX'))
      if ([this.dcb.XonChar, this.dcb.XoffChar].includes(byte)) return;
    const told = this.has('fParity') ? status : status & ~0x04;
    // Data ready, the transmitter empty, and an error somewhere in the FIFO.
    if (this.escape && told) this.insert(this.escape, 1, told | 0xe1, byte);
    else if (this.escape && byte === this.escape) this.insert(byte, 0);
    else this.insert(byte);
  }

  /** A full queue drops single bytes, even from the middle of an escape. */
  insert(...bytes) {
    for (const byte of bytes) {
      if (this.input.length < this.queueSize) this.input.push(byte);
      else this.errors |= 0x1;
    }
  }

  /** Sends what would have left by now. */
  catchUp() {
    const wordMs = 11_000 / this.chip.baud;
    for (;;) {
      while (this.chip.canTake && this.output.length > 0) this.chip.take(this.output.shift());
      if (!this.chip.isSending) this.clock = performance.now();
      if (this.clock + wordMs > performance.now()) return;
      this.clock += wordMs;
      this.chip.step();
    }
  }
}

function fail(error, result = 0) {
  system.error = error;
  return result;
}

/** Each returns a Windows error, or nothing. */
const ON_A_PORT = {
  GetCommState: (port, dcb) => (port.dcb ? koffi.encode(dcb, DCB, port.dcb) : ERROR.INVALID_FUNCTION),
  SetCommState(port, buffer) {
    const dcb = koffi.decode(buffer, DCB);
    const clashes =
      port.escape &&
      ([dcb.XonChar, dcb.XoffChar].includes(port.escape) || dcb.flags & (1 << FLAG.fErrorChar));
    if (clashes || dcb.XonChar === dcb.XoffChar || !(dcb.flags & 1) || !port.parities.includes(dcb.Parity))
      return ERROR.INVALID_PARAMETER;
    port.dcb = dcb;
    Object.assign(port.chip, {
      baud: dcb.BaudRate,
      parity: PARITY[dcb.Parity] ?? (dcb.StopBits === 2 ? 'mark' : undefined),
    });
  },
  GetCommTimeouts: (port, buffer) => port.timeouts.forEach((ms, at) => buffer.writeUInt32LE(ms, 4 * at)),
  SetCommTimeouts(port, bytes) {
    port.timeouts = port.timeouts.map((_, at) => Buffer.from(bytes).readUInt32LE(4 * at));
  },
  SetupComm() {},
  PurgeComm(port, what) {
    if (what & 0x4) port.output = [];
    if (what & 0x8) port.input = [];
  },
  ClearCommError(port, errors, status) {
    errors.writeUInt32LE(port.errors);
    status?.writeUInt32LE(port.input.length, 4);
    status?.writeUInt32LE(port.output.length, 8);
    port.errors = 0;
  },
  SetCommBreak: (port) => port.chip.wire(0, 1),
  ClearCommBreak: (port) => port.chip.wire(1, 1),
  DeviceIoControl(port, code, input, size, _output, _outputSize, returned, overlapped) {
    if (code !== LSRMST_INSERT || !port.canInsert) return ERROR.INVALID_FUNCTION;
    const clashes =
      input[0] && ([port.dcb.XonChar, port.dcb.XoffChar].includes(input[0]) || port.has('fErrorChar'));
    if (size !== 1 || clashes || (!returned && !overlapped)) return ERROR.INVALID_PARAMETER;
    port.escape = input[0];
  },
  ReadFile(port, buffer, size, count) {
    if (port.timeouts.slice(0, 3).join() !== `${MAXDWORD},0,0`) throw new Error('this read would wait');
    if (port.errors && port.has('fAbortOnError')) return 995;
    // Few enough to split escapes.
    const bytes = port.input.splice(0, Math.min(size, 61));
    buffer.set(bytes);
    count.writeUInt32LE(bytes.length);
  },
  WriteFile(port, bytes, size, count) {
    // A write that times out succeeds, and tells how much it took.
    const taken = port.has('fOutxCtsFlow') ? 0 : Math.min(size, 100);
    port.output.push(...bytes.subarray(0, taken));
    count.writeUInt32LE(taken);
  },
};

/** Installs the calls, and returns COM3 and COM12, which are wired together. */
export function standInWindows() {
  const ports = [new ComPort(), new ComPort()];
  const names = ['COM3', 'COM12'];
  ports.forEach((port, at) => (port.chip.wire = ports[1 - at].chip.hear));
  for (const [at, port] of ports.entries())
    Object.assign(port, { id: `ACPI\\PNP0501\\${at}`, friendlyName: `Communications Port (${names[at]})` });
  const portOf = (handle) => ports[(handle - 0x100) / 4];

  system.calls = {
    QueryDosDeviceW(name, buffer) {
      const port = ports[names.indexOf(name)];
      return port ? buffer.write(`${port.device}\0\0`, 'utf16le') / 2 : fail(ERROR.FILE_NOT_FOUND);
    },
    CM_Get_Device_ID_ListW(filter, buffer, _length, flags) {
      if (filter === '{4d36e978-e325-11ce-bfc1-08002be10318}' && flags === 0x300)
        buffer.write(`${ports.map(({ id }) => id).join('\0')}\0\0`, 'utf16le');
      return 0;
    },
    CM_Locate_DevNodeW: (node, id) => (node.writeUInt32LE(ports.findIndex((port) => port.id === id)), 0),
    CM_Get_DevNode_PropertyW(node, key, _type, buffer, size) {
      const { Data1, Data2, Data3, Data4, pid } = koffi.decode(key, DEVPROPKEY);
      const wanted = [Data1, Data2, Data3, ...Data4, pid].join();
      const value = ports[node][Object.keys(PROPERTIES).find((name) => PROPERTIES[name].join() === wanted)];
      if (value === undefined) return CR_NO_SUCH_VALUE;
      size.writeUInt32LE(buffer.write(`${value}\0`, 'utf16le'));
      return 0;
    },
    CreateFileW(path, access, sharing, _security, disposition, flags) {
      const at = names.findIndex((name) => path === `\\\\.\\${name}` || (path === name && name.length === 4));
      if (at < 0) return fail(ERROR.FILE_NOT_FOUND, -1);
      if (access !== 0xc0000000 || sharing !== 0 || disposition !== 3 || flags !== 0)
        return fail(ERROR.INVALID_PARAMETER, -1);
      if (ports[at].isOpen) return fail(ERROR.ACCESS_DENIED, -1);
      ports[at].isOpen = true;
      return 0x100 + 4 * at;
    },
    CloseHandle(handle) {
      portOf(handle).isOpen = false;
      return 1;
    },
  };
  for (const [name, call] of Object.entries(ON_A_PORT)) {
    system.calls[name] = (handle, ...args) => {
      const port = portOf(handle);
      if (!port?.isOpen) throw new Error(`${name} was called on a closed handle`);
      if (port.isUnplugged) return fail(ERROR.ACCESS_DENIED);
      for (const each of ports) each.catchUp();
      const error = call(port, ...args);
      port.catchUp();
      return error ? fail(error) : 1;
    };
  }
  return ports;
}
