// A server that the system holds to 512 MB, with a match in play beside whatever is done to it.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Player, signUp } from '../tests/drivers/club-client.ts';
import { MatchClient } from '../tests/drivers/match-client.ts';
import { type Served, startServer } from '../tests/drivers/served.ts';

export const MB = 1024 * 1024;
export const CAP_MB = 512;

/** It needs Linux, whose limit on a process's data covers every thread's heap, stack and buffers. */
export function canCap(): boolean {
  return spawnSync('prlimit', ['--version']).status === 0;
}

export function startCapped(flags: readonly string[] = []): Promise<Served> {
  return startServer(
    ['--memory', String(CAP_MB), '--game', './bench/noughts.js', ...flags],
    ['prlimit', `--data=${CAP_MB * MB}`, process.execPath, 'dist/cli.js'],
  );
}

/** Of resident memory. Undefined if the process has died. */
export function peakMb({ pid }: Served): number | undefined {
  try {
    const kilobytes = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
    return kilobytes ? Math.round(Number(kilobytes) / 1024) : undefined;
  } catch {
    return undefined;
  }
}

export function socketsOf({ pid }: Served): number {
  const isSocket = (name: string): boolean => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${name}`).startsWith('socket:');
    } catch {
      return false;
    }
  };
  return readdirSync(`/proc/${pid}/fd`).filter(isSocket).length;
}

export function signUpMany(address: string, count: number): Promise<Player[]> {
  return Promise.all(Array.from({ length: count }, (_, number) => signUp(address, `Player ${number}`)));
}

/** Makes twenty moves a second until it is told to stop, and then says how many, or why it could not. */
export async function keepPlaying(address: string): Promise<() => Promise<number | string>> {
  const players = await signUpMany(address, 2);
  const { code } = (await players[0]!.call('POST', 'matches', { game: 'noughts', level: 'only' })).body;
  await players[1]!.call('POST', `matches/${code}/actions`, { do: 'sit' });
  const seats = await Promise.all(players.map(({ token }) => MatchClient.join(address, code, token)));
  const stop = new AbortController();
  const play = async (): Promise<number | string> => {
    for (let moves = 0; ; await sleep(50)) {
      const isLast = stop.signal.aborted;
      const refusal = await seats[moves % 2]!.send(moves++ % 9);
      if (refusal !== undefined || isLast) return refusal ?? moves;
    }
  };
  const played = play().catch(String);
  return () => {
    stop.abort();
    return played.finally(() => seats.forEach(({ socket }) => socket.close()));
  };
}

/** Such as "14 × 422, 2 × 503". */
export function tally(statuses: readonly number[]): string {
  return [...new Set(statuses)]
    .toSorted((a, b) => a - b)
    .map((status) => `${statuses.filter((each) => each === status).length} × ${status}`)
    .join(', ');
}
