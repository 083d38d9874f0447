import { Check, Eye, Inbox, Pencil, Trash2, UserRoundX, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { listed } from '../../core/words.ts';
import type { Person } from '../../protocol/fields.ts';
import type { ListedLevel, Queue as Waiting, QueuedReport } from '../../protocol/host.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { dateAndTime } from '../../ui/words.ts';
import { request } from '../base/client/api.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { club } from '../base/host.ts';
import { Card } from '../base/page/page.tsx';
import { type Site, titleOf } from '../base/site.ts';
import { levelAddress } from '../library/published.ts';
import { REASON_WORDS } from '../reports/report.tsx';
import { ChatDialog } from './chat-dialog.tsx';
import { removingLevel, removingMessage, removingPlayer } from './deeds.ts';
import { type Deed, type Doing, Row, Rows, useDeeds } from './parts.tsx';
import { RenameDialog } from './rename.tsx';

/** A queue this long may be somebody's prank. */
const MANY_REPORTS = 10;

const EMPTYING: Deed = {
  question: {
    title: t('Clear all the reports?'),
    text: t('Nothing that was reported is removed, and all of it can be reported again.'),
    action: t('Clear them'),
  },
  work: () => request('DELETE', 'host/reports'),
};

export function Queue({ site }: { site: Site }): VNode | undefined {
  const { answer, fault, askAgain } = useAnswer<Waiting>('host/queue', club.value);
  const { act, dialog } = useDeeds(askAgain);
  const [renaming, setRenaming] = useState<Person>();
  const [reading, setReading] = useState<string>();
  if (!answer) return fault;
  const { reports, levels } = answer;
  return (
    <>
      {reports.length + levels.length === 0 && (
        <section class="card centred">
          <Inbox size={44} />
          <p>{t('Nothing is waiting. Reports come here, and so do levels that need your approval.')}</p>
        </section>
      )}
      {reports.length > 0 && (
        <Card title={t('Reports')}>
          <Rows label={t('Reports')}>
            {reports.map((report) => (
              <Report
                key={report.about.kind + report.subject}
                report={report}
                act={act}
                onRename={setRenaming}
                onRead={setReading}
              />
            ))}
          </Rows>
          {reports.length >= MANY_REPORTS && (
            <Button onClick={() => act(EMPTYING)}>{t('Clear all the reports')}</Button>
          )}
        </Card>
      )}
      {levels.length > 0 && (
        <Card title={t('Waiting for approval')}>
          <Rows label={t('Waiting for approval')}>
            {levels.map((level) => (
              <Submission key={level.id} site={site} level={level} act={act} />
            ))}
          </Rows>
        </Card>
      )}
      {renaming && (
        <RenameDialog player={renaming} onDone={askAgain} onClose={() => setRenaming(undefined)} />
      )}
      {reading && <ChatDialog code={reading} onChange={askAgain} onClose={() => setReading(undefined)} />}
      {dialog}
    </>
  );
}

type ReportProps = {
  readonly report: QueuedReport;
  readonly act: Doing['act'];
  readonly onRename: (player: Person) => void;
  readonly onRead: (match: string) => void;
};

function Report({ report, act, onRename, onRead }: ReportProps): VNode {
  const { about, subject, player, text, reasons, reporters, at } = report;
  const { name } = player;
  const what = {
    name: t('A player’s name'),
    level: t('A level by {name}', { name }),
    message: t('A message from {name}', { name }),
  }[about.kind];
  const names = listed(reporters.map((reporter) => reporter ?? t('a visitor')));
  const letStay = (): Promise<unknown> => request('DELETE', `host/reports/${about.kind}/${subject}`);
  return (
    <Row
      title={<bdi>{text || t('It is no longer in the chat.')}</bdi>}
      notes={[
        what,
        ...reasons.map((reason) => REASON_WORDS[reason]),
        t('Reported by {names}', { names }),
        dateAndTime(at),
      ]}
    >
      <div class="buttons filling">
        {about.kind === 'name' && (
          <>
            <Button icon={Pencil} onClick={() => onRename(player)}>
              {t('Rename')}
            </Button>
            <Button icon={UserRoundX} onClick={() => act(removingPlayer(player))}>
              {t('Remove')}
            </Button>
          </>
        )}
        {about.kind === 'level' && (
          <>
            <Button icon={Eye} href={levelAddress(about.level)}>
              {t('Look at it')}
            </Button>
            <Button icon={Trash2} onClick={() => act(removingLevel(about.level, text))}>
              {t('Remove')}
            </Button>
          </>
        )}
        {about.kind === 'message' && (
          <>
            <Button icon={Eye} onClick={() => onRead(about.match)}>
              {t('Read the chat')}
            </Button>
            <Button icon={Trash2} onClick={() => act(removingMessage(about.match, about.number, name))}>
              {t('Remove')}
            </Button>
          </>
        )}
        <Button
          icon={Check}
          onClick={() => act({ work: letStay, done: t('It stays, and will not be reported to you again.') })}
        >
          {t('Let it stay')}
        </Button>
      </div>
    </Row>
  );
}

function Submission({ site, level, act }: { site: Site; level: ListedLevel; act: Doing['act'] }): VNode {
  const { id, game, name, maker, at } = level;
  const decide = (approve: boolean) => (): Promise<unknown> =>
    request('POST', `host/submissions/${id}`, { approve });
  const declining: Deed = {
    question: {
      title: t('Turn “{name}” down?', { name }),
      text: t('Its maker is told. They keep their own copy, and can send it again.'),
      action: t('Turn it down'),
    },
    work: decide(false),
  };
  return (
    <Row
      title={<bdi>{name}</bdi>}
      notes={[t('{game}, by {name}', { game: titleOf(site, game), name: maker.name }), dateAndTime(at)]}
    >
      <div class="buttons filling">
        <Button icon={Eye} href={levelAddress(id)}>
          {t('Look at it')}
        </Button>
        <Button icon={X} onClick={() => act(declining)}>
          {t('Turn it down')}
        </Button>
        <Button
          icon={Check}
          look="primary"
          onClick={() => act({ work: decide(true), done: t('“{name}” is in the library.', { name }) })}
        >
          {t('Approve')}
        </Button>
      </div>
    </Row>
  );
}
