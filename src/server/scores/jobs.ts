import type { LoadGame } from '../../core/contract.ts';
import { type Day, dealDaily } from '../../core/daily.ts';
import { digest } from '../../core/digest.ts';
import { readJsonFile } from '../../core/files/json.ts';
import type { Play } from '../../core/play.ts';
import { parseRecording } from '../../core/recording.ts';
import { replay } from '../../core/replay.ts';
import { judge, type Judged } from './judged.ts';

export async function replayed(loadGame: LoadGame, raw: unknown): Promise<Play> {
  const recording = parseRecording(raw);
  return replay(await loadGame(recording.game), recording);
}

declare module '../base/work/thread.ts' {
  interface Jobs extends ReturnType<typeof scoreJobs> {}
}

export function scoreJobs(loadGame: LoadGame): {
  judgeUpload(bytes: Uint8Array): Promise<Judged>;
  digestDaily(gameId: string, day: Day): Promise<string>;
} {
  return {
    judgeUpload: (bytes) => readJsonFile(bytes, async (raw) => judge(await replayed(loadGame, raw))),
    digestDaily: async (gameId, day) => digest(dealDaily(await loadGame(gameId), day)),
  };
}
