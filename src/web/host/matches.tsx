import { Eye, MessageCircle, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { listed } from '../../core/words.ts';
import { spellCode } from '../../protocol/codes.ts';
import type { ListedMatch, ListedMatches } from '../../protocol/host.ts';
import { IconButton } from '../../ui/widgets/button.tsx';
import { dateAndTime } from '../../ui/words.ts';
import { matchAddress } from '../base/addresses.ts';
import { request } from '../base/client/api.ts';
import { type Site, titleOf } from '../base/site.ts';
import { someOf } from '../online/words.ts';
import { ChatDialog } from './chat-dialog.tsx';
import { type Deed, Row, Rows, useDeeds, useListing } from './parts.tsx';

const PHASES = { gathering: t('Not yet begun'), playing: t('Being played'), over: t('Finished') };
const MOST_NAMED = 6;

function removing({ code }: ListedMatch): Deed {
  return {
    question: {
      title: t('Remove the match {code}?', { code: spellCode(code) }),
      text: t('It goes for good, with its chat, and its players are told. Any scores that it has set stay.'),
      action: t('Remove the match'),
    },
    work: () => request('DELETE', `host/matches/${code}`),
    done: t('The match has been removed.'),
  };
}

export function Matches({ site }: { site: Site }): VNode {
  const { answer, search, isSearching, foot, askAgain } = useListing<ListedMatches>(
    'host/matches',
    t('A player, or a match’s code'),
  );
  const { act, dialog } = useDeeds(askAgain);
  const [reading, setReading] = useState<string>();
  return (
    <section class="card">
      {search}
      <Rows label={t('Matches')}>
        {answer?.matches.map((match) => {
          const { game, phase, players, hasChat, createdAt } = match;
          const code = spellCode(match.code);
          return (
            <Row
              key={code}
              title={
                <>
                  {titleOf(site, game)} · <bdi>{code}</bdi>
                </>
              }
              notes={[
                players.length > MOST_NAMED ? someOf(players) : listed(players),
                `${PHASES[phase]} · ${dateAndTime(createdAt)}`,
              ]}
            >
              <span class="host-icons">
                {hasChat && (
                  <IconButton
                    icon={MessageCircle}
                    label={t('Read the chat of {code}', { code })}
                    onClick={() => setReading(match.code)}
                  />
                )}
                <IconButton
                  icon={Eye}
                  label={t('Watch the match {code}', { code })}
                  href={matchAddress(match.code)}
                />
                <IconButton
                  icon={Trash2}
                  label={t('Remove the match {code}', { code })}
                  onClick={() => act(removing(match))}
                />
              </span>
            </Row>
          );
        })}
      </Rows>
      {answer?.matches.length === 0 && (
        <p class="soft">
          {isSearching ? t('No match has that player or code.') : t('There are no matches yet.')}
        </p>
      )}
      {foot}
      {reading && <ChatDialog code={reading} onChange={askAgain} onClose={() => setReading(undefined)} />}
      {dialog}
    </section>
  );
}
