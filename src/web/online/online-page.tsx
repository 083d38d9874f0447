import type { VNode } from 'preact';
import { BadInput } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import { CODE_LENGTHS, tidyCode } from '../../protocol/codes.ts';
import { ask, findServer } from '../base/client/api.ts';
import { FieldForm } from '../base/client/field-form.tsx';
import { Card, Page, Problem } from '../base/page/page.tsx';
import { goTo } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { matchAddress, newMatchAddress } from '../base/addresses.ts';
import { fetchLevel } from '../library/published.ts';
import { MatchPage } from './match/match-page.tsx';
import { NewMatchPage } from './new-match.tsx';
import { YourMatches } from './your-matches.tsx';
import { isSwitchedOff } from '../base/host.ts';
import '../base/page/picture-card.css';
import './online.css';
import { profile } from '../base/client/profile.ts';
import { NotificationSwitch } from './turns/notification-switch.tsx';

const TITLE = t('Play together');

export async function openOnline(site: Site, fragment: URLSearchParams): Promise<VNode> {
  const code = fragment.get('match');
  // A match waits for the server by itself, so being offline is no reason to turn it away.
  const hasServer = await findServer().then(Boolean, () => (code ? true : undefined));
  if (hasServer === undefined)
    return (
      <Problem
        title={TITLE}
        cause={t('The server cannot be reached. Try again when you are back online.')}
        passing
      />
    );
  if (!hasServer)
    return (
      <Problem
        title={TITLE}
        cause={t('This site has no server. Whoever hosts it can add one with “pastimery serve”.')}
      />
    );
  if (code) {
    const first = (['sit', 'start'] as const).find((action) => fragment.has(action));
    return <MatchPage site={site} code={tidyCode(code).slice(0, 32) || '0'} first={first} />;
  }
  const box = site.boxes.find(({ id }) => id === fragment.get('new'));
  if (!box) return <OnlinePage site={site} />;
  const [game, ui] = await Promise.all([site.loadGame(box.id), box.open()]);
  const id = fragment.get('library');
  const published = id === null ? undefined : await fetchLevel(site, id);
  return (
    <NewMatchPage
      site={site}
      box={box}
      game={game}
      ui={ui}
      published={published?.box === box ? published : undefined}
    />
  );
}

function OnlinePage({ site }: { site: Site }): VNode {
  return (
    <Page title={TITLE}>
      <Card title={t('Join a match')}>
        <FieldForm label={t('Its code')} isCode action={t('Join')} send={join} />
      </Card>
      <YourMatches site={site} finishedToo />
      <Card title={t('Start one')}>
        <ul class="game-picks">
          {site.boxes
            .filter(({ id }) => !isSwitchedOff(id))
            .map(({ id, title, picture }) => (
              <li key={id}>
                <a class="picture-card" href={newMatchAddress(id)}>
                  <img src={picture} alt="" width={400} height={300} />
                  {title}
                </a>
              </li>
            ))}
        </ul>
      </Card>
      {profile.value && <NotificationSwitch />}
    </Page>
  );
}

async function join(typed: string): Promise<void> {
  // A whole link will do too.
  const code = tidyCode(typed.split(/[/=]/).at(-1)!);
  if (code.length !== CODE_LENGTHS.match)
    throw new BadInput(t('a code has {length} letters and digits', { length: CODE_LENGTHS.match }));
  await ask('GET', `matches/${encodeURIComponent(code)}`);
  goTo(matchAddress(code));
}
