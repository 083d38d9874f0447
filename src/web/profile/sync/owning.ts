// Whose the plays and levels on a shared device are. What is made while someone is signed in is theirs. What was there
// before is set aside, and joins their profile only when they say so.
import { t } from '../../../core/language.ts';
import { listed } from '../../../core/words.ts';
import type { Site } from '../../base/site.ts';
import { heldLevels } from './held-levels.ts';
import { withPlays } from './held-plays.ts';
import { type Kind, type Mark, nameOf, readMarks, readPlayers, readProgress, writeLedger } from './ledger.ts';

export type Thing = { readonly kind: Kind; readonly key: string; readonly draft?: boolean };

export async function thingsHere({ plays, levels }: Site): Promise<Thing[]> {
  return [
    ...(await plays.listEveryones()).map(({ id }): Thing => ({ kind: 'play', key: id })),
    ...(await levels.heads()).map(({ id, draft }): Thing => ({ kind: 'level', key: id, draft })),
  ];
}

/** "3 games, 1 level and 1 draft". */
export function inWords(things: readonly Omit<Thing, 'key'>[]): string {
  const games = things.filter(({ kind }) => kind === 'play').length;
  const drafts = things.filter(({ draft }) => draft).length;
  const levels = things.length - games - drafts;
  return listed(
    [
      games > 0 && t('{games, plural, one {# game} other {# games}}', { games }),
      levels > 0 && t('{levels, plural, one {# level} other {# levels}}', { levels }),
      drafts > 0 && t('{drafts, plural, one {# draft} other {# drafts}}', { drafts }),
    ].filter((words) => words !== false),
  );
}

/** Marks all that has no mark yet: on signing in, as the player chose, and on signing out, as theirs. */
export async function markTheRest(site: Site, playerId: string, aside: boolean): Promise<Thing[]> {
  const marks = await readMarks(playerId);
  const rest = (await thingsHere(site)).filter((thing) => !marks.has(nameOf(thing)));
  const progress = (await readProgress(playerId)) ? undefined : { cursor: 0 };
  await writeLedger(
    playerId,
    rest.map(({ kind, key }) => ({ kind, key, revision: 0, aside })),
    progress,
  );
  return rest;
}

export async function setAside(site: Site, playerId: string): Promise<Thing[]> {
  const marks = await readMarks(playerId);
  return (await thingsHere(site)).filter((thing) => marks.get(nameOf(thing))?.aside);
}

export function adopt(playerId: string, things: readonly Thing[]): Promise<void> {
  return writeLedger(
    playerId,
    things.map(({ kind, key }) => ({ kind, key, revision: 0 })),
  );
}

/** Removes from this device what the server holds just as it is here, unless it is in someone else's profile too. */
export async function takeAway(site: Site, playerId: string): Promise<void> {
  const others = await Promise.all((await readPlayers()).filter((id) => id !== playerId).map(readMarks));
  const isShared = (mark: Mark): boolean =>
    others.some((marks) => (marks.get(nameOf(mark))?.revision ?? 0) > 0);
  const marks = [...(await readMarks(playerId)).values()];
  await withPlays(async (play) => {
    const holders = { play, level: heldLevels(site.levels) };
    for (const mark of marks)
      if (!mark.unread && !isShared(mark)) await holders[mark.kind].take(mark.key, null, mark.print);
  });
}
