import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Json } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import { rich } from '../../ui/rich.tsx';
import { Button } from '../../ui/widgets/button.tsx';
import { SearchField } from '../base/client/search-field.tsx';
import { PlayerName } from '../base/page/player-name.tsx';
import type { Site } from '../base/site.ts';
import { type Query, useLibrary } from '../library/search.ts';
import { Preview } from '../play/levels/preview.tsx';
import '../designer/level-list.css';

const PREVIEW_WIDTH = 150;

type Props = { readonly site: Site; readonly gameId: string; readonly onChoose: (level: Json) => void };

/** A game's published levels, the most played first. */
export function LibraryChoice({ site, gameId, onChoose }: Props): VNode {
  const [query, setQuery] = useState<Query>({ game: gameId, search: '', order: 'popular' });
  const { found, fault, goOn } = useLibrary(site, query);
  return (
    <>
      <SearchField hint={t('A level or its maker')} onSearch={(search) => setQuery({ ...query, search })} />
      <ul class="level-list" aria-label={t('Levels in the library')}>
        {found?.levels.map(({ id, name, maker, workshop, level }) => (
          <li key={id}>
            <button type="button" onClick={() => onChoose(level)}>
              <Preview workshop={workshop} level={level} width={PREVIEW_WIDTH} />
              <strong>{name}</strong>{' '}
              <small>{rich('by {name}', { name: <PlayerName name={maker.name} /> })}</small>{' '}
              <small>{workshop.detailOf?.(level)}</small>
            </button>
          </li>
        ))}
      </ul>
      {found?.levels.length === 0 && !fault && (
        <p role="status">
          {found.query.search
            ? t('No level or maker has that name.')
            : t('Nothing has been published for this game yet.')}
        </p>
      )}
      {fault && <p role="alert">{fault}</p>}
      {(fault ?? found?.more) && <Button onClick={goOn}>{fault ? t('Try again') : t('Show more')}</Button>}
    </>
  );
}
