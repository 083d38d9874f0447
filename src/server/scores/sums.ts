import type { Sum } from '../../core/contract.ts';
import { sumOfRanks } from '../../core/rankings.ts';
import { compareRanks } from '../../core/result.ts';
import type { Feat, ScoreEntry, ScoreTable } from '../../protocol/scores.ts';
import { pagesOf } from '../base/storage/pages.ts';
import type { Queries } from '../base/storage/schema.ts';
import { pauseIfDue } from '../base/work/pauses.ts';
import { type Asked, bestsOf, featsOf } from './tables.ts';

type Part = { readonly recordingId: string; readonly rank: string | null; readonly createdAt: number };

/** Everyone with a place in every part. It is added up here, so that both databases give the same bits. */
export async function sumTable(queries: Queries, sum: Sum, asked: Asked, askerId = ''): Promise<ScoreTable> {
  const players = new Map<string, Part[]>();
  for (const table of sum.parts) {
    const bests = bestsOf(queries, { ...asked, table }).select([
      'playerId',
      'recordingId',
      'rank',
      'createdAt',
    ]);
    for await (const page of pagesOf(queries, bests, ['playerId'], { most: 500 }))
      for (const best of page) players.set(best.playerId, [...(players.get(best.playerId) ?? []), best]);
  }
  await pauseIfDue();
  const placed = [...players]
    .filter(([, parts]) => parts.length === sum.parts.length)
    .map(([id, parts]) => ({
      id,
      parts,
      recording: parts.at(-1)!.recordingId,
      rank: sumOfRanks(parts.map(({ rank }) => JSON.parse(rank!))),
      at: Math.max(...parts.map(({ createdAt }) => createdAt)),
    }))
    .toSorted((a, b) => compareRanks(a.rank, b.rank) || a.at - b.at || (a.recording < b.recording ? -1 : 1));
  if (placed.length === 0) return { entries: [], mine: null, players: 0 };

  const shown = [...placed.entries()].filter(([index, { id }]) => index < asked.limit || id === askerId);
  const featOf = await featsOf(
    queries,
    shown.flatMap(([, { parts }]) => parts),
  );
  const people = await queries
    .selectFrom('players')
    .select(['id', 'name'])
    .where(
      'id',
      'in',
      shown.map(([, { id }]) => id),
    )
    .execute();
  const entries = shown.flatMap(([index, { id, parts: bests, recording, at }]): ScoreEntry[] => {
    const parts = bests.flatMap((best, part) => {
      const feat = featOf(best);
      return feat ? { table: sum.parts[part]!, recording: best.recordingId, feat, at: best.createdAt } : [];
    });
    // Something may have been removed between these reads.
    const player = people.find((person) => person.id === id);
    if (!player || parts.length < bests.length) return [];
    return [
      {
        place: index + 1,
        recording,
        players: [player],
        feat: added(parts.map(({ feat }) => feat)),
        at,
        parts,
      },
    ];
  });
  return {
    entries: entries.filter(({ place }) => place <= asked.limit),
    mine: entries.find((entry) => entry.players[0]!.id === askerId) ?? null,
    players: placed.length,
  };
}

function added(feats: readonly Feat[]): Feat & { rank: number[] } {
  return {
    ms: feats.reduce((sum, { ms }) => sum + ms, 0),
    score: feats.reduce((sum, { score }) => sum + score, 0),
    rank: sumOfRanks(feats.map(({ rank }) => rank!)),
  };
}
