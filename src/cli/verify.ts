import type { LoadGame } from '../core/contract.ts';
import { readJsonFile } from '../core/files/json.ts';
import { PICTURES_FIELD_BYTES, splitPictures } from '../core/pictures/files.ts';
import { MAX_RECORDING_BYTES, parseRecording } from '../core/recording.ts';
import { replay } from '../core/replay.ts';
import { type Result, resultOf } from '../core/result.ts';
import { readUserFile } from '../terminal/files.ts';
import { gamesWith } from './outside-games.ts';
import { jsonLine, print, printable, reportFailure } from '../terminal/report.ts';

type Verified = Result & {
  readonly file: string;
  readonly game: string;
  readonly assisted: boolean;
  readonly moves: number;
};

/** A bad file is reported, and the rest are still checked. */
export async function verify(
  files: readonly string[],
  json: boolean,
  packages: readonly string[],
): Promise<void> {
  const loadGame = await gamesWith(packages);
  for (const file of files) {
    const verified = await readUserFile(file, MAX_RECORDING_BYTES + PICTURES_FIELD_BYTES, (bytes) =>
      verifyFile(file, splitPictures(bytes, MAX_RECORDING_BYTES).rest, loadGame),
    ).catch(reportFailure);
    if (verified) await print(json ? jsonLine(verified) : describe(verified));
  }
}

function verifyFile(file: string, bytes: Uint8Array, loadGame: LoadGame): Promise<Verified> {
  return readJsonFile(bytes, async (raw) => {
    const recording = parseRecording(raw);
    const play = replay(await loadGame(recording.game), recording);
    return { file, game: recording.game, ...resultOf(play), assisted: recording.assisted, moves: play.moves };
  });
}

function describe({ file, game, finished, won, score, ms, assisted }: Verified): string {
  const time = `${(ms / 1000).toFixed(3)} s`;
  const result = finished ? `${won ? 'won' : 'lost'} in ${time}, score ${score}` : `unfinished after ${time}`;
  return `${printable(file)}: ${game}, ${result}${assisted ? ', assisted' : ''}`;
}
