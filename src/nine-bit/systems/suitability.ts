import { NineBitError } from '../errors.ts';
import type { Settings } from '../line.ts';

/** Adapters that can send the ninth bit, but not say which received byte had it. */
const POOR_RECEIVERS = {
  ftdi: 'an FTDI adapter reports parity for each USB packet, not each byte',
  pl2303: 'a PL2303 adapter reports parity for each USB transfer, not each byte',
  ch341: 'a CH340 or CH341 adapter never marks a byte with a parity error',
  cdc: 'a USB CDC adapter never marks a byte with a parity error',
};

/** How a system names each of them. */
export type AdapterNames = readonly (readonly [RegExp, keyof typeof POOR_RECEIVERS])[];

export function checkAdapter(path: string, name: string, names: AdapterNames, settings: Settings): void {
  const adapter = names.find(([pattern]) => pattern.test(name))?.[1];
  if (adapter) refuseToReceive(path, POOR_RECEIVERS[adapter], settings);
}

export function refuseToReceive(path: string, reason: string, { force, sendOnly }: Settings): void {
  if (force || sendOnly) return;
  throw new NineBitError(
    'unsuitable',
    `${path}: ${reason}, so it cannot receive the ninth bit. It can still send; "force" overrides this`,
  );
}

export function refuseUnlessForced(path: string, reason: string, { force }: Settings): void {
  if (force) return;
  throw new NineBitError(
    'unsuitable',
    `${path}: ${reason}, so it cannot carry the ninth bit; "force" overrides this`,
  );
}

/** By the middle of the eleventh bit, two ends that are each this far out still agree. */
const SPEED_TOLERANCE = 0.025;

export function checkSpeed(path: string, actual: number, { baud, force }: Settings): void {
  if (force || Math.abs(actual / baud - 1) <= SPEED_TOLERANCE) return;
  throw new NineBitError('unsuitable', `${path}: it cannot run at ${baud} baud, and offers ${actual}`);
}
