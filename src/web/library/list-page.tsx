import { Hourglass, LibraryBig, PencilRuler } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/widgets/button.tsx';
import { Choice, Select } from '../../ui/widgets/fields.tsx';
import { createAddress, LIBRARY } from '../base/addresses.ts';
import { needServer } from '../base/client/api.ts';
import { profile } from '../base/client/profile.ts';
import { LONGEST_SEARCH, SearchField } from '../base/client/search-field.tsx';
import { Preview } from '../play/levels/preview.tsx';
import { OpenFileButton } from '../base/page/open-file-button.tsx';
import { Card, Page } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { levelAddress, type Published } from './published.ts';
import { t } from '../../core/language.ts';
import { rich } from '../../ui/rich.tsx';
import { useAnswer } from '../base/client/use-answer.tsx';
import { club, isSwitchedOff } from '../base/host.ts';
import { PlayerName } from '../base/page/player-name.tsx';
import '../base/client/club.css';
import '../base/page/picture-card.css';
import './library.css';
import { type Query, useLibrary } from './search.ts';

const PREVIEW_WIDTH = 200;
const ORDERS = [
  ['new', t('Newest')],
  ['popular', t('Most played')],
  ['mine', t('Yours')],
] as const;

export async function openLibrary(site: Site, fragment: URLSearchParams): Promise<VNode> {
  await needServer();
  const order = ORDERS.find(([name]) => name === fragment.get('order'))?.[0] ?? 'new';
  const query: Query = {
    game: site.boxes.find(({ id, designer }) => designer && id === fragment.get('game'))?.id ?? '',
    search: fragment.get('search')?.slice(0, LONGEST_SEARCH) ?? '',
    order: order === 'mine' && !profile.peek() ? 'new' : order,
  };
  return <LibraryPage site={site} first={query} />;
}

function LibraryPage({ site, first }: { site: Site; first: Query }): VNode {
  const [query, setQuery] = useState(first);
  const { found, fault, goOn } = useLibrary(site, query);
  const boxes = site.boxes.filter(({ id, designer }) => designer && !isSwitchedOff(id));
  const change = (changes: Partial<Query>): void => setQuery((old) => ({ ...old, ...changes }));
  // So that Back from a level finds the same list.
  useLayoutEffect(() => {
    const kept = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
    history.replaceState(null, '', `${LIBRARY}#${kept.toString()}`);
  }, [query]);

  return (
    <Page title={t('Level library')}>
      <div class="library-search" role="search">
        <SearchField
          hint={t('A level or its maker')}
          first={first.search}
          onSearch={(search) => change({ search })}
        />
        <Select
          label={t('Game')}
          choices={[['', t('All games')], ...boxes.map(({ id, title }) => [id, title] as const)]}
          value={query.game}
          onChange={(game) => change({ game })}
        />
        <Choice
          label={t('Show')}
          choices={ORDERS.filter(([name]) => name !== 'mine' || profile.value)}
          value={query.order}
          onChange={(order) => change({ order })}
        />
      </div>
      <p class="unseen" role="status">
        {found && t('{count, plural, one {# level} other {# levels}} shown', { count: found.levels.length })}
      </p>
      {query.order === 'mine' && <Waiting />}
      {found?.levels[0] && (
        <ul class="library-levels" aria-label={t('Levels')}>
          {found.levels.map((level) => (
            <LevelCard key={level.id} published={level} />
          ))}
        </ul>
      )}
      {fault ? (
        <div class="card club-row">
          <p role="alert">{fault}</p>
          <Button onClick={goOn}>{t('Try again')}</Button>
        </div>
      ) : (
        found?.more && <Button onClick={goOn}>{t('Show more')}</Button>
      )}
      {found?.levels.length === 0 && !found.more && !fault && (
        <section class="card centred">
          <LibraryBig size={44} />
          <p>
            {found.query.search.trim()
              ? t('No level or maker has that name.')
              : t('Nothing is here yet. Make a level, and choose Publish in the designer’s menu.')}
          </p>
          <div class="buttons library-makers" hidden={found.query.search.trim() !== ''}>
            {boxes
              .filter(({ id }) => !query.game || id === query.game)
              .map(({ id, title }) => (
                <Button key={id} icon={PencilRuler} href={createAddress(id)}>
                  {rich('<unseen>Create a level for </unseen>{title}', {
                    unseen: <span class="unseen" />,
                    title,
                  })}
                </Button>
              ))}
          </div>
        </section>
      )}
      <div class="buttons">
        <OpenFileButton site={site} />
      </div>
    </Page>
  );
}

/** The player's own levels that the host has yet to approve. */
function Waiting(): VNode | null {
  const { answer } = useAnswer<{ levels: { id: string; name: string }[] }>('me/submissions', club.value);
  if (!answer?.levels[0]) return null;
  return (
    <Card title={t('Waiting for the host')}>
      <div class="buttons">
        {answer.levels.map(({ id, name }) => (
          <Button key={id} icon={Hourglass} href={levelAddress(id)}>
            <bdi class="user-text">{name}</bdi>
          </Button>
        ))}
      </div>
    </Card>
  );
}

function LevelCard({ published }: { published: Published }): VNode {
  const { id, name, maker, plays, remixOf, workshop, level, box } = published;
  const by = <PlayerName name={maker.name} onOneLine />;
  return (
    <li>
      <a class="picture-card" href={levelAddress(id)}>
        <Preview workshop={workshop} level={level} width={PREVIEW_WIDTH} />
        <strong>{name}</strong>{' '}
        <small class="maker">
          {remixOf ? rich('a remix by {name}', { name: by }) : rich('by {name}', { name: by })}
        </small>{' '}
        <small>
          <span class="unseen">{box.title}, </span>
          {t('{plays, plural, one {# play} other {# plays}}', { plays })}
        </small>
      </a>
    </li>
  );
}
