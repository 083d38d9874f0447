import { type Adapter, poorReceiver } from '../adapter.ts';
import { NineBitError } from '../errors.ts';
import type { Settings } from '../line.ts';
import { provedBaud } from '../proofs.ts';
import { type Method, METHODS } from '../words.ts';

/** The better first. Reading mark and space back proves nothing, because many drivers keep the flag and ignore it. */
export async function methodsToTry(adapter: Adapter, settings: Settings): Promise<readonly Method[]> {
  const { method, baud, force, toTest } = settings;
  if (method && (force || toTest)) return [method];
  if (!adapter.markSpace && (await provedBaud(adapter, 'mark-space')) < baud) return ['even-odd'];
  return method ? [method] : METHODS;
}

/** Refuses a port that is neither known nor proved to say which bytes had the ninth bit. */
export async function checkReceiver(path: string, adapter: Adapter, settings: Settings): Promise<void> {
  const { baud, force, sendOnly, toTest } = settings;
  if (adapter.receives === 'yes' || force || sendOnly || toTest) return;
  const poor = poorReceiver(adapter);
  if (poor) return refuseToReceive(path, poor.reason, settings);
  const proved = Math.max(...(await Promise.all(METHODS.map((method) => provedBaud(adapter, method)))));
  if (proved >= baud) return;

  const driver = adapter.driver ? `its driver, ${adapter.driver},` : 'its driver';
  const doubt =
    proved > 0
      ? `it has been proved to receive the ninth bit only up to ${proved} baud`
      : `${driver} is not known to receive the ninth bit on this port`;
  const remedy = adapter.identity
    ? `Prove it against a second port, with "pastimery nine-bit selftest" or selfTest(), at ${baud} baud`
    : 'The system does not say which adapter this is, so no self-test of it can be remembered';
  throw new NineBitError(
    'unsuitable',
    `${path}: ${doubt}. ${remedy}. It can still send; "force" overrides this`,
  );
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
