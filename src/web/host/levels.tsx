import { Eye, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { LevelList } from '../../protocol/host.ts';
import { IconButton } from '../../ui/widgets/button.tsx';
import { dateOnly } from '../../ui/words.ts';
import { type Site, titleOf } from '../base/site.ts';
import { levelAddress } from '../library/published.ts';
import { removingLevel } from './deeds.ts';
import { Row, Rows, useDeeds, useListing } from './parts.tsx';

export function Levels({ site }: { site: Site }): VNode {
  const { answer, search, isSearching, foot, askAgain } = useListing<LevelList>(
    'host/levels',
    t('A level or its maker'),
  );
  const { act, dialog } = useDeeds(askAgain);
  return (
    <section class="card">
      {search}
      <Rows label={t('Levels')}>
        {answer?.levels.map(({ id, game, name, maker, at }) => (
          <Row
            key={id}
            title={<bdi>{name}</bdi>}
            notes={[t('{game}, by {name}', { game: titleOf(site, game), name: maker.name }), dateOnly(at)]}
          >
            <IconButton icon={Eye} label={t('Look at “{name}”', { name })} href={levelAddress(id)} />
            <IconButton
              icon={Trash2}
              label={t('Remove “{name}”', { name })}
              onClick={() => act(removingLevel(id, name))}
            />
          </Row>
        ))}
      </Rows>
      {answer?.levels.length === 0 && (
        <p class="soft">
          {isSearching ? t('No level or maker has that name.') : t('Nothing has been published yet.')}
        </p>
      )}
      {foot}
      {dialog}
    </section>
  );
}
