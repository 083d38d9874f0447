import { BadInput } from '../../../core/bad-input.ts';
import { isOrphan, isOutage, type Log, Unavailable } from '../storage/trouble.ts';

export type Fault = { readonly status: number; readonly message: string };

/** What to tell a visitor of anything that was thrown. Our own faults go to the log, and not to them. */
export function faultOf(error: unknown, log: Log): Fault {
  if (error instanceof BadInput) return { status: 422, message: error.message };
  if (isOutage(error)) return { status: 503, message: Unavailable.because(error).message };
  if (isOrphan(error)) return { status: 410, message: 'what this belongs to has just been deleted' };
  // Ours, and Fastify's own.
  if (error instanceof Error && 'statusCode' in error && Number(error.statusCode) !== 500)
    return { status: Number(error.statusCode), message: error.message };
  log.error({ err: error }, 'a request failed');
  return { status: 500, message: 'something went wrong on the server' };
}
