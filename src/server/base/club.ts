import type { LoadGame } from '../../core/contract.ts';
import type { Store } from './storage/store.ts';
import type { Log } from './storage/trouble.ts';
import type { Workers } from './work/workers.ts';
import type { Memory } from './memory.ts';

export type Settings = {
  readonly siteFolder: string;
  readonly version: string;
  /** Starts and ends with a slash. */
  readonly basePath: string;
  /** Requests a minute from one address. 0 lifts this and every other limit on rates. */
  readonly rateLimit: number;
  readonly memory: Memory;
  readonly signUp: 'open' | 'closed';
  /** The addresses of the proxies whose X-Forwarded headers are believed. */
  readonly trustProxy: string | undefined;
  /** Where browsers find the server, if a proxy does not pass the Host header on. */
  readonly origin: string | undefined;
  readonly operatorToken: string | undefined;
};

/** What every part of the server is given. */
export type Club = {
  readonly settings: Settings;
  readonly store: Store;
  readonly workers: Workers;
  readonly loadGame: LoadGame;
  readonly log: Log;
};
