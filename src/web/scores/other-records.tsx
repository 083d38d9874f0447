import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { listed } from '../../core/words.ts';
import type { Site } from '../base/site.ts';
import type { Summary } from '../base/storage/saved-play.ts';
import { VerdictLine } from '../play/ending/end-frame.tsx';
import { rankingsTopped, readerOf } from './ranked-plays.ts';

type Props = { readonly site: Site; readonly play: Summary; readonly others: readonly Summary[] };

/** The end screen's line for a win that heads any of the game's further rankings. */
export function OtherRecords({ site, play, others }: Props): VNode | null {
  const [names, setNames] = useState<readonly string[]>([]);
  async function learn(): Promise<void> {
    const rankings = await (await site.loadGame(play.game)).rankings!();
    const topped = await rankingsTopped(readerOf(site.plays), others, play, rankings);
    setNames(topped.map(({ name }) => name));
  }
  // With the connection gone the line is left out. The scores page has the same news.
  useLayoutEffect(() => void learn().catch(() => undefined), [others]);
  return names.length === 0 ? null : (
    <VerdictLine text={t('Your best yet in {names}!', { names: listed(names) })} triumph />
  );
}
