export type ErrorCode =
  /** A word, an option or a block is out of range. */
  | 'invalid'
  /** Bytes given to a decoder break its escapes. */
  | 'malformed'
  | 'missing'
  | 'denied'
  | 'busy'
  | 'not-a-port'
  /** The port cannot do what was asked, such as carry the ninth bit of each byte. */
  | 'unsuitable'
  | 'timeout'
  | 'closed'
  | 'unplugged'
  /** Any other failure of the system or the port. */
  | 'system';

/** Programs go by the code. The message is fit to show to a person. */
export class NineBitError extends Error {
  override readonly name = 'NineBitError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof NineBitError && error.code === code;
}

export function checkWhole(what: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  const shown = typeof value === 'string' ? JSON.stringify(value) : String(value);
  throw new NineBitError('invalid', `${what} must be a whole number from ${least} to ${most}, not ${shown}`);
}

export function checkChoice<Choice extends string>(
  what: string,
  value: Choice,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(value)) return value;
  throw new NineBitError('invalid', `${what} must be ${choices.join(' or ')}, not ${JSON.stringify(value)}`);
}

export function unplugged(path: string, cause?: unknown): NineBitError {
  return new NineBitError('unplugged', `${path}: the port was unplugged or hung up`, { cause });
}
