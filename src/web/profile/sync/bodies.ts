// A belonging as the server keeps it: as in an export, with a format number of its own.
import { BadInput } from '../../../core/bad-input.ts';
import type { LoadGame } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { phrase, t } from '../../../core/language.ts';
import { checkFormat } from '../../../core/parser.ts';
import { entryOf } from '../../base/storage/saved-play.ts';
import { readEntry, readLevel } from '../../base/storage/entries.ts';
import type { Holders, Kind } from './ledger.ts';

const FORMAT = 1;

export async function readBody(
  holders: Holders,
  kind: Kind,
  key: string,
): Promise<{ body: Json; print: string } | undefined> {
  const held = await holders[kind].read(key);
  if (!held) return undefined;
  const { item, print } = held;
  return { body: { format: FORMAT, ...('summary' in item ? entryOf(item) : item) }, print };
}

/** Checks it as an import would, before `Holder.take`. */
export async function takeBody(
  holders: Holders,
  loadGame: LoadGame,
  { kind, key, body }: { kind: Kind; key: string; body: Json },
  base: string | undefined,
): Promise<string | undefined> {
  // A deleted play would be a lost record, so only levels are ever deleted.
  if (body === null) return kind === 'level' ? holders.level.take(key, null, base) : undefined;
  checkFormat(body, kind === 'level' ? phrase('level') : phrase('play'), FORMAT);
  if (typeof body !== 'object' || !('id' in body) || body.id !== key) throw new BadInput(t('it is damaged'));
  return kind === 'level'
    ? holders.level.take(key, await readLevel(body, loadGame), base)
    : holders.play.take(key, await readEntry(body, loadGame), base);
}
