import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BadInput, messageOf } from '../../core/bad-input.ts';
import { sentence } from '../../ui/words.ts';
import { Problem } from './page.tsx';

type Props = {
  /** Called once. Give the component a new key to load again. */
  readonly load: () => Promise<VNode>;
  /** The heading of the page that explains a failure. */
  readonly failure: string;
};

/** Shows a page once it is ready, or why it could not be made. */
export function Awaited({ load, failure }: Props): VNode | null {
  const [page, setPage] = useState<VNode | null>(null);
  useLayoutEffect(() => {
    load().then(setPage, (error: unknown) => {
      const advice =
        error instanceof BadInput ? 'Nothing of yours was changed.' : 'Reload the page to try again.';
      setPage(<Problem title={failure} cause={`${sentence(messageOf(error))} ${advice}`} />);
    });
  }, []);
  return page;
}
