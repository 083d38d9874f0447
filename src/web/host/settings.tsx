import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import type { DiskUse, Overview, Switching } from '../../protocol/host.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Switch } from '../../ui/widgets/fields.tsx';
import { request } from '../base/client/api.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { today } from '../base/days.ts';
import { askHostAgain } from '../base/host.ts';
import { download } from '../base/page/download.ts';
import { Card } from '../base/page/page.tsx';
import { Figures } from '../base/page/pairs.tsx';
import type { Site } from '../base/site.ts';
import { sizeOf, useDeeds } from './parts.tsx';

export function ClubSettings({ site }: { site: Site }): VNode | undefined {
  const { answer, fault, askAgain } = useAnswer<Overview>('host/overview');
  const { act } = useDeeds(askAgain);
  if (!answer) return fault;
  const { switches, isSignUpLocked } = answer;
  const move = (switching: Switching): void =>
    act({ work: () => request('POST', 'host/switches', switching).then(() => askHostAgain()) });
  return (
    <>
      <Card title={t('What players may do')}>
        <Switch
          label={t('Anyone can sign up')}
          hint={
            isSignUpLocked
              ? t('The server was started with “--sign-up closed”, so only you can add players.')
              : t('If not, only you can add players.')
          }
          on={switches.signUp === 'open'}
          onChange={(on) => move({ what: 'signUp', on })}
        />
        <Switch
          label={t('Levels wait for approval')}
          hint={t('Nobody else sees a new level until you have approved it.')}
          on={switches.approval}
          onChange={(on) => move({ what: 'approval', on })}
        />
        <Switch
          label={t('Chat')}
          hint={t('Players can write to each other in a match.')}
          on={switches.chat}
          onChange={(on) => move({ what: 'chat', on })}
        />
      </Card>
      <Card title={t('Games')}>
        <small>
          {t(
            'A game that is off cannot be opened, and takes no new matches, scores or levels. Its matches can be finished, and nothing is deleted.',
          )}
        </small>
        <div class="host-games">
          {site.boxes.map(({ id, title }) => (
            <Switch
              key={id}
              label={title}
              on={!switches.gamesOff.includes(id)}
              onChange={(on) => move({ what: 'game', game: id, on })}
            />
          ))}
        </div>
      </Card>
      <Disk />
      <Backup />
    </>
  );
}

function Disk(): VNode {
  const { answer, fault } = useAnswer<DiskUse>('host/disk');
  const sizes =
    answer &&
    ([
      [t('The database'), answer.databaseBytes],
      [t('Kept by players'), answer.keptBytes],
      [t('Allowed in all'), answer.limitBytes],
      [t('Free on the disk'), answer.freeBytes],
    ] as const);
  return (
    <Card title={t('Disk')}>
      {fault}
      {sizes && (
        <Figures
          pairs={sizes.flatMap(([name, bytes]) => (bytes === null ? [] : [[name, sizeOf(bytes)] as const]))}
        />
      )}
      {answer?.isFull && (
        <p class="fault" role="alert">
          {t(
            'There is too little room, so new data is being refused. Under Players, “Most stored” shows who keeps the most.',
          )}
        </p>
      )}
    </Card>
  );
}

function Backup(): VNode {
  const { busy, fault, attempt } = useAttempt();
  const [bytes, setBytes] = useState(0);

  async function save(): Promise<void> {
    setBytes(0);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, onward) {
        setBytes((sum) => sum + piece.length);
        onward.enqueue(piece);
      },
    });
    const { body } = await request('GET', 'host/backup');
    const whole = await new Response(body!.pipeThrough(counter)).blob().catch(() => {
      throw new Error(t('the backup was cut off, so nothing was saved. Try again'));
    });
    download(`pastimery-${today()}.backup`, new Blob([whole], { type: 'application/octet-stream' }));
  }

  return (
    <Card title={t('Backup')}>
      <p class="soft">
        {t(
          'One file with everything in the club, which “pastimery restore” reads. It holds what players have kept private, so keep it private too.',
        )}
      </p>
      <div class="buttons filling">
        <Button icon={Download} disabled={busy} onClick={() => attempt(save)}>
          {busy ? t('Downloading: {size}', { size: sizeOf(bytes) }) : t('Download a backup')}
        </Button>
      </div>
      {fault}
    </Card>
  );
}
