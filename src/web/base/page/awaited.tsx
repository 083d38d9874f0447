import { LoaderCircle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BadInput, messageOf } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { sentence } from '../../../ui/words.ts';
import { isMissingPart, MISSING_PART, reloadIfItHelps } from './missing-parts.ts';
import { Problem } from './page.tsx';

type Props = {
  /** Called once. Give the component a new key to load again. */
  readonly load: () => Promise<VNode>;
  /** The heading of the page that explains a failure. */
  readonly failure: string;
};

/** Most pages come sooner, and a spinner would only flash and take frames from them. */
const PATIENCE_MS = 200;

/** Shows a page once it is ready, or why it could not be made. */
export function Awaited({ load, failure }: Props): VNode | undefined {
  const [page, setPage] = useState<VNode>();
  useLayoutEffect(() => {
    const spinner = <LoaderCircle class="awaited spinning" size={44} role="img" aria-label={t('Loading')} />;
    setTimeout(() => setPage((shown) => shown ?? spinner), PATIENCE_MS);
    load().then(setPage, async (error: unknown) => {
      const missing = isMissingPart(error);
      if (missing && (await reloadIfItHelps())) return;
      const cause = missing ? MISSING_PART : sentence(messageOf(error));
      setPage(
        error instanceof BadInput ? (
          <Problem title={failure} cause={`${cause} ${t('Nothing of yours was changed.')}`} />
        ) : (
          <Problem title={failure} cause={cause} passing />
        ),
      );
    });
  }, []);
  return page;
}
