// Reads a folder's replays one by one, in a worker.
import { messageOf } from '../../core/bad-input.ts';
import type { Json } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import type { Archive } from '../../ui/archive.ts';
import type { Jobs } from '../base/work/workers.ts';
import type { Folder } from './folders.ts';

type Replay = {
  readonly name: string;
  readonly playedAt: number;
  readonly summary: Json;
  /** As JSON, which takes a fraction of the memory. */
  readonly recording: string;
};

type Remark = { readonly name: string; readonly text: string };

export type Gathered = {
  readonly game: string;
  /** That of the game's summaries. */
  readonly version: number;
  readonly title: string | undefined;
  /** Oldest first. */
  readonly replays: readonly Replay[];
  readonly leftOut: readonly Remark[];
  readonly doubts: readonly Remark[];
};

/** The game whose replays these are. `names` matches the names of its replay files. */
export type Reader = { readonly game: string; readonly names: RegExp; readonly archive: Archive };

export async function gather(
  jobs: Pick<Jobs, 'importFile' | 'coach'>,
  { game, names, archive }: Reader,
  { title, files }: Folder,
  onProgress: (done: number) => void,
): Promise<Gathered> {
  const [replays, leftOut, doubts]: [Replay[], Remark[], Remark[]] = [[], [], []];
  const nameByRecording = new Map<string, string>();
  const taken = new Set<string>();

  /** Returns why it is left out, if it is. */
  async function add(name: string, file: File): Promise<string | undefined> {
    const { recording, playedAt = file.lastModified, warnings } = await jobs.importFile(game, file);
    if (!recording) return t('it holds no moves');
    const text = JSON.stringify(recording);
    const twin = nameByRecording.get(text);
    if (twin !== undefined) return t('it is the same game as {file}', { file: twin });
    const summary = await archive.summarise(recording, (...values) => jobs.coach(...values));
    nameByRecording.set(text, name);
    replays.push({ name, playedAt, summary, recording: text });
    doubts.push(...warnings.map((warning) => ({ name, text: warning })));
    return undefined;
  }

  for (const [index, { name: given, file }] of files.entries()) {
    // Files from a search can share a name.
    const name = taken.has(given) ? `${given} (${index + 1})` : given;
    taken.add(name);
    const text = await add(name, file).catch((error: unknown) =>
      names.test(given) ? messageOf(error) : t('it is not a replay that Pastimery can read'),
    );
    if (text !== undefined) leftOut.push({ name, text });
    onProgress(index + 1);
  }
  replays.sort((a, b) => a.playedAt - b.playedAt);
  return { game, version: archive.version, title, replays, leftOut, doubts };
}
