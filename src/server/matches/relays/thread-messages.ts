// What passes between the thread that serves and the referee of a heavy match. Each match has a port of its own.
import type { MessagePort } from 'node:worker_threads';
import { phraseOf } from '../../../core/bad-input.ts';
import type { Phrase } from '../../../core/language.ts';
import type { Person } from '../../../protocol/fields.ts';
import { Refused } from '../../base/refused.ts';
import type { Text } from '../referee/guest.ts';
import type { Mailing } from './outbox.ts';
import { refusalFor, type Services } from '../referee/services.ts';

/** Sent to the thread itself. */
export type Assignment = { readonly port: MessagePort; readonly isPaced: boolean };

/** An error loses its class between threads. */
export type Failure =
  | { readonly status: number; readonly message: string | Phrase }
  | { readonly error: unknown };

export type ToThread =
  | {
      readonly type: 'admit';
      readonly guest: number;
      readonly player?: Person | undefined;
      readonly stays: boolean;
    }
  /** The message is JSON, which is copied far faster than its objects would be. */
  | { readonly type: 'hear'; readonly guest: number; readonly message: string }
  | { readonly type: 'release'; readonly guest: number }
  | { readonly type: 'told'; readonly topic: string }
  | { readonly type: 'result'; readonly call: number; readonly result?: unknown; readonly failure?: Failure }
  | { readonly type: 'hand over' };

export type FromThread =
  | { readonly type: 'opened' }
  | { readonly type: 'send'; readonly mailings: readonly Mailing<Text, number>[] }
  | { readonly type: 'fail'; readonly guest: number; readonly failure: Failure }
  | { readonly type: 'listen'; readonly topic: string }
  | {
      readonly type: 'call';
      readonly call: number;
      readonly name: keyof Services;
      readonly values: unknown[];
    }
  | { readonly type: 'retired'; readonly failure: Failure };

export function failureOf(error: unknown): Failure {
  const refusal = refusalFor(error);
  if (refusal) return { status: refusal.statusCode, message: phraseOf(refusal) };
  return { error: error instanceof Error ? error : String(error) };
}

export function errorOf(failure: Failure): unknown {
  return 'error' in failure ? failure.error : new Refused(failure.status, failure.message);
}
