import type { Sum } from '../../core/contract.ts';
import { sumOfRanks } from '../../core/rankings.ts';
import { compareRanks } from '../../core/result.ts';
import type { Feat, ScoreEntry, ScoreTable } from '../../protocol/scores.ts';
import type { Queries } from '../base/storage/schema.ts';
import { type Asked, bestsOf, featOf } from './tables.ts';

type Part = NonNullable<ScoreEntry['parts']>[number];

/** Everyone with a place in every part. It is added up here, so that both databases give the same bits. */
export async function sumTable(queries: Queries, sum: Sum, asked: Asked, askerId = ''): Promise<ScoreTable> {
  const players = new Map<string, { name: string; parts: Part[] }>();
  for (const table of sum.parts) {
    const bests = await queries
      .selectFrom(bestsOf(queries, { ...asked, table }).as('best'))
      .innerJoin('players', 'players.id', 'playerId')
      .select(['best.id', 'playerId', 'name', 'feat', 'rank', 'best.createdAt'])
      .execute();
    for (const best of bests) {
      const player = players.get(best.playerId) ?? { name: best.name, parts: [] };
      player.parts.push({ table, recording: best.id, feat: featOf(best), at: best.createdAt });
      players.set(best.playerId, player);
    }
  }

  const entries = [...players]
    .filter(([, { parts }]) => parts.length === sum.parts.length)
    .map(([id, { name, parts }]) => ({
      recording: parts.at(-1)!.recording,
      players: [{ id, name }],
      feat: added(parts.map(({ feat }) => feat)),
      at: Math.max(...parts.map(({ at }) => at)),
      parts,
    }))
    .toSorted(
      (a, b) => compareRanks(a.feat.rank, b.feat.rank) || a.at - b.at || (a.recording < b.recording ? -1 : 1),
    )
    .map((entry, index) => ({ place: index + 1, ...entry }));
  return {
    entries: entries.slice(0, asked.limit),
    mine: entries.find((entry) => entry.players[0]!.id === askerId) ?? null,
    players: entries.length,
  };
}

function added(feats: readonly Feat[]): Feat & { rank: number[] } {
  return {
    ms: feats.reduce((sum, { ms }) => sum + ms, 0),
    score: feats.reduce((sum, { score }) => sum + score, 0),
    rank: sumOfRanks(feats.map(({ rank }) => rank!)),
  };
}
