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
import { deal } from '../play/opening.ts';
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
      ? 'Nobody has played it to its end yet.'
      : 'Nobody has won it yet, not even the play-tester.',
  };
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
      setSearch({ phase: 'none', why: sentence(`The play-test failed: ${messageOf(error)}`) }),
    );
    return () => closed.abort();
  }, []);

  async function publish(recording: Recording): Promise<void> {
    if (!(await needProfile(site, 'The library shows who made each level.'))) return;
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
      <Dialog key="done" title={isOwn ? 'Published!' : 'It is there already'} onClose={onClose}>
        <p class="user-text">
          {isOwn
            ? `“${name}” is in the library. Anyone with this link can play it.`
            : `${published.maker.name} has published this very level. Change something to make it your own.`}
        </p>
        <CopyField label="Level link" text={shortAddress(published.id)} action="Copy link">
          <Button href={levelAddress(published.id)}>See its page</Button>
        </CopyField>
      </Dialog>
    );
  }

  const [feat, goal] = isBetweenSides(game) ? ['finished game', 'Play it to its end'] : ['win', 'Win it'];
  return (
    <Dialog title={`Publish this ${nounOf(workshop)}`} onClose={onClose}>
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
          <p>
            {search.phase === 'looking' && `The play-tester is looking for a ${feat}…`}
            {search.phase === 'found' &&
              `${search.isOwn ? 'Your own' : 'The play-tester’s'} ${feat} goes with it, for others to watch.`}
            {search.phase === 'none' && game.openEnded && search.why}
            {search.phase === 'none' &&
              !game.openEnded &&
              `${search.why} The library takes only levels that have a ${feat}. ${goal} once yourself, then publish it again.`}
          </p>
        </div>
      )}
      {fault}
      <div class="buttons">
        {search.phase === 'none' ? (
          onPlay && (
            <Button icon={Play} look="primary" onClick={onPlay}>
              Play it now
            </Button>
          )
        ) : (
          <Button
            icon={Globe}
            look="primary"
            disabled={busy || search.phase === 'looking'}
            onClick={() => search.phase === 'found' && attempt(() => publish(search.recording))}
          >
            {busy ? 'Publishing…' : 'Publish'}
          </Button>
        )}
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}
