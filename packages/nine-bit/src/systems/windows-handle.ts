import { type ErrorCode, NineBitError, unplugged } from '../errors.ts';
import type { Native, NativeFunction } from './native.ts';

/** Each takes the port's handle first, and returns zero if it fails. */
const CALLS = {
  GetCommState: 'void *',
  SetCommState: 'void *',
  GetCommTimeouts: 'void *',
  SetCommTimeouts: 'void *',
  SetupComm: 'uint32_t, uint32_t',
  PurgeComm: 'uint32_t',
  ClearCommError: 'void *, void *',
  SetCommBreak: '',
  ClearCommBreak: '',
  DeviceIoControl: 'uint32_t, void *, uint32_t, void *, uint32_t, void *, void *',
  ReadFile: 'void *, uint32_t, void *, void *',
  WriteFile: 'void *, uint32_t, void *, void *',
  CloseHandle: '',
};
type Call = keyof typeof CALLS;
type Arguments = Parameters<NativeFunction>;

const GENERIC_READ_AND_WRITE = 0xc0000000;
const OPEN_EXISTING = 3;
const INVALID_HANDLE = -1;

/** By the number from GetLastError. A port that is in use is "access denied". */
const REFUSALS: Readonly<Record<number, readonly [ErrorCode, string]>> = {
  2: ['missing', 'there is no such port'],
  3: ['missing', 'there is no such port'],
  123: ['missing', 'there is no such port'],
  5: ['denied', 'access is denied, most likely because the port is in use'],
  32: ['busy', 'the port is in use'],
};

/** Drivers differ in what they answer once their adapter is pulled out. */
const GONE = new Set([5, 22, 31, 433, 995, 1167, 1617]);

/** An open COM port, and kernel32's calls on it. */
export class Handle {
  readonly path: string;
  readonly #native: Native;
  readonly #handle: number;
  readonly #bound = new Map<Call, NativeFunction>();

  private constructor(path: string, native: Native, handle: number) {
    this.path = path;
    this.#native = native;
    this.#handle = handle;
  }

  static async open(native: Native, path: string): Promise<Handle> {
    const create = native.bind(
      'intptr_t __stdcall CreateFileW(str16, uint32_t, uint32_t, void *, uint32_t, uint32_t, void *)',
    );
    // Without the prefix, only COM1 to COM9 can be named.
    const name = path.startsWith('\\\\') ? path : `\\\\.\\${path}`;
    const { result, error } = await create(name, GENERIC_READ_AND_WRITE, 0, null, OPEN_EXISTING, 0, null);
    if (result !== INVALID_HANDLE) return new Handle(path, native, result);
    const [code, reason] = REFUSALS[error] ?? ['system', `opening it failed with Windows error ${error}`];
    throw new NineBitError(code, `${path}: ${reason}`);
  }

  async call(name: Call, ...args: Arguments): Promise<void> {
    const { result, error } = await this.#function(name)(this.#handle, ...args);
    if (result !== 0) return;
    const failure = new NineBitError('system', `${this.path}: ${name} failed with Windows error ${error}`);
    throw GONE.has(error) ? unplugged(this.path, failure) : failure;
  }

  /** For what a driver may refuse. */
  async attempt(name: Call, ...args: Arguments): Promise<boolean> {
    return (await this.#function(name)(this.#handle, ...args)).result !== 0;
  }

  /** Blocks, and so is only for a process that is exiting. */
  callNow(name: Call, ...args: Arguments): void {
    this.#function(name).now(this.#handle, ...args);
  }

  #function(name: Call): NativeFunction {
    const bound =
      this.#bound.get(name) ??
      this.#native.bind(`int __stdcall ${name}(intptr_t${CALLS[name] && ', '}${CALLS[name]})`);
    this.#bound.set(name, bound);
    return bound;
  }
}
