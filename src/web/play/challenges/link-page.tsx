import type { VNode } from 'preact';
import { BadInput } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { tidyCode } from '../../../protocol/codes.ts';
import { linkTarget } from '../../../protocol/library.ts';
import { fetchFromServer } from '../../base/client/api.ts';
import { Awaited } from '../../base/page/awaited.tsx';
import { goTo, route } from '../../base/page/router.ts';

/** Where a short link arrives. It gives way to the long one, so that Back does not come here again. */
export function LinkPage({ code }: { code: string }): VNode {
  async function follow(): Promise<VNode> {
    const here = route.peek();
    const missing = t('there is no such link. Check that all of it was copied');
    if (!tidyCode(code)) throw new BadInput(missing);
    const response = await fetchFromServer(`links/${encodeURIComponent(tidyCode(code))}`, missing);
    const { data } = linkTarget.safeParse(await response.json());
    if (!data || data.target.startsWith('link#')) throw new BadInput(t('it leads nowhere'));
    if (route.peek() === here) goTo(data.target, 'replaceState');
    return <></>;
  }
  return <Awaited load={follow} failure={t('This link could not be opened')} />;
}
