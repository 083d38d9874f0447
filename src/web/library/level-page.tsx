import { BookOpen, Film, Flag, LibraryBig, Link, PencilRuler, Play, Trash2, UsersRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { dateOnly } from '../../ui/words.ts';
import { gameAddress, helpAddress, LIBRARY, newMatchAddress } from '../base/addresses.ts';
import { request } from '../base/client/api.ts';
import { profile } from '../base/client/profile.ts';
import { ClubTables } from '../scores/tables.tsx';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { Preview } from '../play/levels/preview.tsx';
import { openCopy } from '../play/live/remix.ts';
import { CopyField } from '../base/page/copy-field.tsx';
import { Awaited } from '../base/page/awaited.tsx';
import { notify } from '../base/page/notify.ts';
import { Page } from '../base/page/page.tsx';
import { goTo } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { fetchLevel, levelAddress, type Published, shortAddress } from './published.ts';
import { isBetweenSides } from '../play/records/sides.ts';
import { t } from '../../core/language.ts';
import { PlayerName } from '../base/page/player-name.tsx';
import { nameToReport, ReportDialog } from '../reports/report.tsx';
import { rich } from '../../ui/rich.tsx';
import './library.css';

const PREVIEW_WIDTH = 340;

export function LevelPage({ site, id }: { site: Site; id: string }): VNode {
  const load = async (): Promise<VNode> => <Level site={site} published={await fetchLevel(site, id)} />;
  return <Awaited load={load} failure={t('This level could not be opened')} />;
}

function Level({ site, published }: { site: Site; published: Published }): VNode {
  const { id, name, maker, plays, publishedAt, remixOf, level, table, game, box, ui, workshop, isWaiting } =
    published;
  const [dialog, setDialog] = useState<'link' | 'unpublish' | 'report'>();
  const { fault, attempt } = useAttempt();
  const close = (): void => setDialog(undefined);

  async function unpublish(): Promise<void> {
    await request('DELETE', `levels/${id}`);
    notify(t('“{name}” has left the library.', { name }));
    goTo(LIBRARY, 'replaceState');
  }

  return (
    <Page title={name} action={<IconButton icon={LibraryBig} label={t('Level library')} href={LIBRARY} />}>
      <section class="card library-level">
        <Preview workshop={workshop} level={level} width={PREVIEW_WIDTH} />
        <div>
          <p class="user-text">
            {rich('By <b>{name}</b>', { b: <strong />, name: <PlayerName name={maker.name} /> })}
          </p>
          {remixOf && (
            <p class="user-text">
              {rich('A remix of <a>{level}</a> by {name}', {
                a: <a href={levelAddress(remixOf.id)} />,
                level: <bdi>{remixOf.name}</bdi>,
                name: <PlayerName name={remixOf.maker.name} />,
              })}
            </p>
          )}
          <p class="soft">{[box.title, workshop.detailOf?.(level)].filter(Boolean).join(' · ')}</p>
          <p class="soft">
            {isWaiting
              ? t('It is waiting for the host’s approval. Until then, nobody else can see it.')
              : t('{plays, plural, one {# play} other {# plays}} since {date}', {
                  plays,
                  date: dateOnly(publishedAt),
                })}
          </p>
          <div class="library-actions">
            <Button icon={Play} look="primary" href={`${gameAddress('play', game.id)}#library=${id}`}>
              {t('Play')}
            </Button>
            <Button icon={UsersRound} href={`${newMatchAddress(game.id)}&library=${id}`}>
              {t('Play together')}
            </Button>
            <Button icon={PencilRuler} onClick={() => openCopy(site, game.id, level, table)}>
              {t('Remix')}
            </Button>
            <Button icon={Link} onClick={() => setDialog('link')}>
              {t('Share')}
            </Button>
            {workshop.gallery && (
              <Button icon={BookOpen} href={helpAddress(game.id, level)}>
                {t('How to play')}
              </Button>
            )}
            {!game.openEnded && (
              <Button icon={Film} href={`replay#solution=${id}`}>
                {isBetweenSides(game) ? t('Watch a game of it') : t('Watch the solution')}
              </Button>
            )}
            {maker.id === profile.value?.id && (
              <Button icon={Trash2} onClick={() => setDialog('unpublish')}>
                {t('Unpublish')}
              </Button>
            )}
          </div>
          {maker.id !== profile.value?.id && !isWaiting && (
            <div class="report-name">
              <Button icon={Flag} look="quiet" onClick={() => setDialog('report')}>
                {t('Report')}
              </Button>
            </div>
          )}
          {fault}
        </div>
      </section>
      {/* Between sides, a score depends on the opponent. */}
      {!isBetweenSides(game) && <ClubTables site={site} gameId={game.id} ui={ui} table={table} />}
      {dialog === 'report' && (
        <ReportDialog
          things={[
            [{ kind: 'level', level: id }, t('The level “{name}”', { name })],
            nameToReport(maker.name),
          ]}
          onClose={close}
        />
      )}
      {dialog === 'link' && (
        <Dialog title={t('Share this level')} onClose={close}>
          <CopyField label={t('Level link')} text={shortAddress(id)} action={t('Copy link')} />
        </Dialog>
      )}
      {dialog === 'unpublish' && (
        <Confirm
          title={t('Take it out of the library?')}
          text={t(
            'Its link will stop working, and its count of plays is lost. Your own copy and other people’s remixes stay.',
          )}
          action={t('Take it out')}
          onConfirm={() => attempt(unpublish)}
          onClose={close}
        />
      )}
    </Page>
  );
}
