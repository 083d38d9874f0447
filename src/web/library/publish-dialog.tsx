import { CircleCheck, Globe, LoaderCircle, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import type { Game, Recording } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { Play as Playing } from '../../core/play.ts';
import type { LibraryLevel } from '../../protocol/library.ts';
import { nounOf, shownName } from '../../ui/designed/words.ts';
import type { Workshop } from '../../ui/designer.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { sentence } from '../../ui/words.ts';
import { ask } from '../base/client/api.ts';
import { needProfile } from '../profile/join.tsx';
import { profile } from '../base/client/profile.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { Preview } from '../play/levels/preview.tsx';
import { isBetweenSides } from '../play/records/sides.ts';
import { deal } from '../play/live/opening.ts';
import { sendPicturesOf } from '../base/pictures/carrying.ts';
import { CopyField } from '../base/page/copy-field.tsx';
import type { Site } from '../base/site.ts';
import { ownProof } from './proof.ts';
import { levelAddress, shortAddress } from './published.ts';
import { t } from '../../core/language.ts';
import { club } from '../base/host.ts';
import '../base/client/club.css';
import './library.css';

type Props = {
  readonly site: Site;
  readonly game: Game;
  readonly workshop: Workshop;
  readonly level: Json;
  readonly remixOf: string | undefined;
  /** Starts a play of it, if that can be done from here. */
  readonly onPlay: (() => void) | undefined;
  readonly onPublished?: () => void;
  readonly onClose: () => void;
};

type Search =
  | { readonly phase: 'looking' }
  | { readonly phase: 'found'; readonly recording: Recording; readonly isOwn: boolean }
  | { readonly phase: 'none'; readonly why: string };

async function findProof({ site, game, workshop, level }: Props, cancelled: AbortSignal): Promise<Search> {
  // A game that its players run has nothing to prove, so it goes with a play that has not begun.
  if (game.openEnded)
    return {
      phase: 'found',
      recording: new Playing(game, await deal(site, game, level)).recording(),
      isOwn: true,
    };
  const own = await ownProof(site, game, level, workshop);
  const recording = own ?? (await site.workers.run((jobs) => jobs.solve(game.id, level), cancelled));
  if (recording) return { phase: 'found', recording, isOwn: own !== undefined };
  return {
    phase: 'none',
    why: isBetweenSides(game)
      ? t('Nobody has played it to its end yet.')
      : t('Nobody has won it yet, not even the play-tester.'),
  };
}

function wordsOf(search: Search, game: Game): string {
  const needsWin = !isBetweenSides(game);
  if (search.phase === 'looking')
    return needsWin
      ? t('The play-tester is looking for a win…')
      : t('The play-tester is looking for a finished game…');
  if (search.phase === 'found' && search.isOwn)
    return needsWin
      ? t('Your own win goes with it, for others to watch.')
      : t('Your own finished game goes with it, for others to watch.');
  if (search.phase === 'found')
    return needsWin
      ? t('The play-tester’s win goes with it, for others to watch.')
      : t('The play-tester’s finished game goes with it, for others to watch.');
  const { why } = search;
  if (game.openEnded) return why;
  return needsWin
    ? t('{why} The library takes only levels that have a win. Win it once yourself, then publish it again.', {
        why,
      })
    : t(
        '{why} The library takes only levels that have a finished game. Play it to its end once yourself, then publish it again.',
        { why },
      );
}

export function PublishDialog(props: Props): VNode {
  const { site, game, workshop, level, remixOf, onPlay, onPublished, onClose } = props;
  const [search, setSearch] = useState<Search>({ phase: 'looking' });
  const [published, setPublished] = useState<LibraryLevel>();
  const { busy, fault, attempt } = useAttempt();
  const name = shownName(workshop.nameOf(level));
  useLayoutEffect(() => {
    const closed = new AbortController();
    findProof(props, closed.signal).then(setSearch, (error: unknown) =>
      setSearch({
        phase: 'none',
        why: sentence(t('The play-test failed: {error}', { error: messageOf(error) })),
      }),
    );
    return () => closed.abort();
  }, []);

  async function publish(recording: Recording): Promise<void> {
    if (!(await needProfile(site, t('The library shows who made each level.')))) return;
    await sendPicturesOf(level);
    const { id } = await ask<{ id: string }>('POST', 'levels', { recording, remixOf });
    const listed = await ask<LibraryLevel>('GET', `levels/${id}`);
    if (listed.maker.id === profile.peek()?.id) onPublished?.();
    setPublished(listed);
  }

  if (published?.isWaiting)
    return (
      <Dialog key="done" title={t('Sent to the host')} onClose={onClose}>
        <p class="user-text">
          {t('“{name}” will be in the library once the host has approved it. You will be told.', { name })}
        </p>
        <div class="buttons">
          <Button href={levelAddress(published.id)}>{t('See its page')}</Button>
        </div>
      </Dialog>
    );

  if (published) {
    const isOwn = published.maker.id === profile.value?.id;
    return (
      <Dialog key="done" title={isOwn ? t('Published!') : t('It is there already')} onClose={onClose}>
        <p class="user-text">
          {isOwn
            ? t('“{name}” is in the library. Anyone with this link can play it.', { name })
            : t('{name} has published this very level. Change something to make it your own.', {
                name: published.maker.name,
              })}
        </p>
        <CopyField label={t('Level link')} text={shortAddress(published.id)} action={t('Copy link')}>
          <Button href={levelAddress(published.id)}>{t('See its page')}</Button>
        </CopyField>
      </Dialog>
    );
  }

  return (
    <Dialog
      title={t(
        '{noun, select, game {Publish this game} table {Publish this table} other {Publish this level}}',
        { noun: nounOf(workshop) },
      )}
      onClose={onClose}
    >
      <div class="library-offer">
        <Preview workshop={workshop} level={level} width={96} />
        <p class="user-text">
          <strong>{name}</strong>{' '}
          <small>
            {club.value?.approval
              ? t(
                  'Once the host has approved it, everyone on this server will be able to play it and remix it.',
                )
              : t('Everyone on this server will be able to play it and remix it.')}
          </small>
        </p>
      </div>
      {!(game.openEnded && search.phase !== 'none') && (
        <div class="sync-status" role="status">
          {search.phase === 'looking' && <LoaderCircle class="spinning" size={24} />}
          {search.phase === 'found' && <CircleCheck size={24} />}
          <p>{wordsOf(search, game)}</p>
        </div>
      )}
      {fault}
      <div class="buttons">
        {search.phase === 'none' ? (
          onPlay && (
            <Button icon={Play} look="primary" onClick={onPlay}>
              {t('Play it now')}
            </Button>
          )
        ) : (
          <Button
            icon={Globe}
            look="primary"
            disabled={busy || search.phase === 'looking'}
            onClick={() => search.phase === 'found' && attempt(() => publish(search.recording))}
          >
            {busy ? t('Publishing…') : t('Publish')}
          </Button>
        )}
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </div>
    </Dialog>
  );
}
