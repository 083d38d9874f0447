import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import { spellCode } from '../../protocol/codes.ts';
import type { SaidLine } from '../../protocol/matches.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { dateAndTime } from '../../ui/words.ts';
import { request } from '../base/client/api.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { PlayerName } from '../base/page/player-name.tsx';
import { removingMessage } from './deeds.ts';
import { type Deed, Row, Rows, useDeeds } from './parts.tsx';

type Props = { readonly code: string; readonly onChange: () => void; readonly onClose: () => void };

export function ChatDialog({ code, onChange, onClose }: Props): VNode {
  const { answer, fault, askAgain } = useAnswer<{ lines: SaidLine[] }>(`matches/${code}/chat`);
  const { act, dialog } = useDeeds(() => (askAgain(), onChange()));
  const emptying: Deed = {
    question: {
      title: t('Remove the whole chat?'),
      text: t(
        'All that has been said so far goes for good, and those who said it are told. The match goes on.',
      ),
      action: t('Remove the chat'),
    },
    work: () => request('DELETE', `host/matches/${code}/chat`),
    done: t('The chat has been removed.'),
  };
  return (
    <>
      <Dialog title={t('The chat of {code}', { code: spellCode(code) })} onClose={onClose}>
        {fault}
        <Rows label={t('What has been said')}>
          {answer?.lines.map(({ number, name, text, at }) => (
            <Row
              key={number}
              title={
                text ? <bdi>{text}</bdi> : <em class="soft">{t('The host has removed this message.')}</em>
              }
              notes={[<PlayerName key="name" name={name} />, dateAndTime(at)]}
            >
              {text && (
                <IconButton
                  icon={Trash2}
                  label={t('Remove this message from {name}', { name })}
                  onClick={() => act(removingMessage(code, number, name))}
                />
              )}
            </Row>
          ))}
        </Rows>
        {answer?.lines.some(({ text }) => text) && (
          <Button icon={Trash2} onClick={() => act(emptying)}>
            {t('Remove the whole chat')}
          </Button>
        )}
      </Dialog>
      {dialog}
    </>
  );
}
