import type { LoadGame } from '../../core/contract.ts';
import { type Day, dealDaily } from '../../core/daily.ts';
import { digest } from '../../core/digest.ts';
import { readJsonFile } from '../../core/files/json.ts';
import type { Play } from '../../core/play.ts';
import { rankBy } from '../../core/rankings.ts';
import { parseRecording } from '../../core/recording.ts';
import { replay } from '../../core/replay.ts';
import { judge, type Judged } from './judged.ts';

export async function replayed(loadGame: LoadGame, raw: unknown): Promise<Play> {
  const recording = parseRecording(raw);
  return replay(await loadGame(recording.game), recording);
}

type Stored = { readonly id: string; readonly feat: string; readonly body: string };
export type Ranked = {
  readonly recordingId: string;
  readonly ranking: string;
  readonly rank: number[] | undefined;
};

declare module '../base/work/thread.ts' {
  interface Jobs extends ReturnType<typeof scoreJobs> {}
}

export function scoreJobs(loadGame: LoadGame): {
  judgeUpload(bytes: Uint8Array): Promise<Judged>;
  digestDaily(gameId: string, day: Day): Promise<string>;
  rankStored(gameId: string, stored: readonly Stored[]): Promise<Ranked[]>;
} {
  return {
    judgeUpload: (bytes) => readJsonFile(bytes, async (raw) => judge(await replayed(loadGame, raw))),
    digestDaily: async (gameId, day) => digest(dealDaily(await loadGame(gameId), day)),
    async rankStored(gameId, stored) {
      const { all } = await (await loadGame(gameId)).rankings!();
      return stored.flatMap(({ id, feat, body }) => {
        // Each was replayed when it came.
        const [recording, { score }] = [JSON.parse(body), JSON.parse(feat)];
        return all.map((ranking) => ({
          recordingId: id,
          ranking: ranking.id,
          rank: rankBy(ranking, recording, score),
        }));
      });
    },
  };
}
