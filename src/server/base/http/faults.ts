import { BadInput, PhrasedError } from '../../../core/bad-input.ts';
import { type Phrase, phrase, worded } from '../../../core/language.ts';
import { isOrphan, isOutage, type Log, Unavailable } from '../storage/trouble.ts';

/** The message is English. A page words the phrase in its own language. */
export type Fault = { readonly status: number; readonly message: string; readonly phrase?: Phrase };

/** What to tell a visitor of anything that was thrown. Our own faults go to the log, and not to them. */
export function faultOf(error: unknown, log: Log): Fault {
  if (error instanceof BadInput) return withStatus(422, error);
  if (isOutage(error)) return withStatus(503, Unavailable.because(error));
  if (isOrphan(error)) return saying(410, phrase('what this belongs to has just been deleted'));
  // Ours, and Fastify's own.
  if (error instanceof Error && 'statusCode' in error && Number(error.statusCode) !== 500)
    return withStatus(Number(error.statusCode), error);
  log.error({ err: error }, 'a request failed');
  return saying(500, phrase('something went wrong on the server'));
}

export function saying(status: number, said: Phrase): Fault {
  return { status, message: worded(said), phrase: said };
}

function withStatus(status: number, error: Error): Fault {
  return error instanceof PhrasedError && error.phrase
    ? saying(status, error.phrase)
    : { status, message: error.message };
}
