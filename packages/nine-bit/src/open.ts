import { NineBitError } from './errors.ts';
import { type Line, type PortOptions, type Settings, settingsOf } from './line.ts';
import { Port } from './port.ts';
import { openLinux } from './systems/linux.ts';
import { openMacos } from './systems/macos.ts';
import { loadNative, type Native } from './systems/native.ts';
import { openWindows } from './systems/windows.ts';

type Opener = (path: string, settings: Settings, native: Native) => Promise<Line>;

const SYSTEMS: Partial<Record<NodeJS.Platform, Opener>> = {
  linux: openLinux,
  darwin: openMacos,
  win32: openWindows,
};

/** Opens a serial port, such as `/dev/ttyUSB0` or `COM3`. */
export async function open(path: string, options: PortOptions = {}): Promise<Port> {
  if (typeof path !== 'string' || path === '' || path.includes('\0'))
    throw new NineBitError('invalid', 'a port needs a name, such as /dev/ttyUSB0 or COM3');
  const opener = SYSTEMS[process.platform];
  if (!opener) throw new NineBitError('unsuitable', `serial ports on ${process.platform} are not supported`);
  return openWith(async (settings) => opener(path, settings, await loadNative()), path, options);
}

export async function openWith(
  openLine: (settings: Settings) => Promise<Line>,
  path: string,
  options: PortOptions,
): Promise<Port> {
  const settings = settingsOf(options);
  const line = await openLine(settings);
  if (settings.signal?.aborted) {
    await line.close();
    throw settings.signal.reason;
  }
  return new Port(path, line, settings);
}
