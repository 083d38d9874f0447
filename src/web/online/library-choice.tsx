import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import type { Json } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import { rich } from '../../ui/rich.tsx';
import { Button } from '../../ui/widgets/button.tsx';
import { sentence } from '../../ui/words.ts';
import { PlayerName } from '../base/page/player-name.tsx';
import type { Site } from '../base/site.ts';
import { fetchMore, type Found, LONGEST_SEARCH, LULL_MS } from '../library/search.ts';
import { Preview } from '../play/levels/preview.tsx';
import '../designer/level-list.css';

const PREVIEW_WIDTH = 150;

type Props = { readonly site: Site; readonly gameId: string; readonly onChoose: (level: Json) => void };

/** A game's published levels, the most played first. */
export function LibraryChoice({ site, gameId, onChoose }: Props): VNode {
  const [search, setSearch] = useState('');
  const [found, setFound] = useState<Found>();
  const [fault, setFault] = useState<string>();
  /** Each press of "Show more" or "Try again" is a new object. */
  const [wish, setWish] = useState({});
  useLayoutEffect(() => {
    let isWanted = true;
    const query = { game: gameId, search, order: 'popular' } as const;
    const before = found?.query.search === search ? found : { query, levels: [], fetched: 0 };
    const load = (): void => {
      setFault(undefined);
      fetchMore(site, before).then(
        (more) => isWanted && setFound(more),
        (error: unknown) => isWanted && setFault(sentence(messageOf(error))),
      );
    };
    const timer = setTimeout(load, found && before !== found ? LULL_MS : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [search, wish]);

  return (
    <>
      <label class="field">
        {t('Search')}
        <input
          type="search"
          placeholder={t('A level or its maker')}
          maxLength={LONGEST_SEARCH}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </label>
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
      {(fault ?? found?.more) && (
        <Button onClick={() => setWish({})}>{fault ? t('Try again') : t('Show more')}</Button>
      )}
    </>
  );
}
