import type { Method } from './words.ts';

/** Adapters that can send the ninth bit, but not say which received byte had it. No self-test can prove one. */
export const POOR_RECEIVERS = {
  ftdi: { marks: 'some', reason: 'an FTDI adapter reports parity for each USB packet, not each byte' },
  pl2303: { marks: 'some', reason: 'a PL2303 adapter reports parity for each USB transfer, not each byte' },
  sc16is7xx: { marks: 'some', reason: "an SC16IS7xx's driver reads some bytes without their parity" },
  ch341: { marks: 'none', reason: 'a CH340 or CH341 adapter never marks a byte with a parity error' },
  cdc: { marks: 'none', reason: 'a USB CDC adapter never marks a byte with a parity error' },
  exar: { marks: 'none', reason: 'an Exar USB adapter never marks a byte with a parity error' },
} as const;

export type PoorReceiver = (typeof POOR_RECEIVERS)[keyof typeof POOR_RECEIVERS];

/** What tells a port, with its driver, from any other that may later have its name. */
export type Identity = {
  readonly parts: readonly string[];
  /** False if the adapter has no serial number of its own, and so is known only until it is unplugged. */
  readonly lasting: boolean;
};

/** What is known of the hardware and driver behind a port. A driver can accept a setting and ignore it. */
export type Adapter = {
  /** Empty if the system does not say. */
  readonly driver: string;
  /** Its driver is known to set mark and space parity, or else to say that it has not. */
  readonly markSpace: boolean;
  /** `yes` if its driver is known to mark each byte that has a parity error. */
  readonly receives: 'yes' | 'unknown' | PoorReceiver;
  readonly identity?: Identity;
};

export const UNKNOWN_ADAPTER: Adapter = { driver: '', markSpace: false, receives: 'unknown' };

export function poorReceiver({ receives }: Adapter): PoorReceiver | undefined {
  return typeof receives === 'string' ? undefined : receives;
}

/** A forced port that marks nothing gives plain bytes. By even and odd, half of them would gain a ninth bit. */
export function methodToDecode(adapter: Adapter, method: Method): Method {
  return poorReceiver(adapter)?.marks === 'none' ? 'mark-space' : method;
}

/** Whether only a self-test can show that the adapter works by this method. */
export function needsProof({ markSpace, receives }: Adapter, method: Method): boolean {
  return receives === 'unknown' || (receives === 'yes' && method === 'mark-space' && !markSpace);
}

/** Cheap adapters leave the factory with none, or all with the same, such as 0001 or 12345678. */
export function isOwnSerialNumber(serial: string): boolean {
  return serial.length >= 8 && new Set(serial).size >= 4 && !/^0*12345/.test(serial);
}
