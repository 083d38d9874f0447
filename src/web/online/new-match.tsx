import { UsersRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import type { MatchOptions } from '../../protocol/matches.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { nounOf, shownName } from '../../ui/designed/words.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Choice, Select, Switch } from '../../ui/widgets/fields.tsx';
import { ask } from '../base/client/api.ts';
import { Chooser } from '../play/levels/chooser.tsx';
import { needProfile } from '../profile/join.tsx';
import { LevelList } from '../designer/level-list.tsx';
import { longWork, notifyFault } from '../base/page/notify.ts';
import { Card, Page } from '../base/page/page.tsx';
import { goTo } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { matchAddress } from '../base/addresses.ts';
import { turnLength } from './words.ts';
import { isBetweenSides } from '../play/records/sides.ts';
import { sendPicturesOf } from '../base/pictures/carrying.ts';
import type { Published } from '../library/published.ts';
import { LibraryChoice } from './library-choice.tsx';
import { rich } from '../../ui/rich.tsx';
import { PlayerName } from '../base/page/player-name.tsx';

const TURN_TIMES = [0, 120, 300, 900, 86_400, 3 * 86_400, 7 * 86_400].map(
  (seconds) => [String(seconds), seconds === 0 ? t('No limit') : turnLength(seconds)] as const,
);

type Props = {
  readonly site: Site;
  readonly box: GameBox;
  readonly game: Game;
  readonly ui: GameUi;
  /** The library's level that the player has come from. */
  readonly published: Published | undefined;
};

/** A busy server may take minutes. If the player stops waiting, a match that comes all the same is called off. */
function dealMatch(invitation: object, stops: readonly AbortSignal[]): Promise<string> {
  return new Promise((resolve, reject) => {
    for (const stop of stops) stop.addEventListener('abort', () => reject(stop.reason));
    ask<{ code: string }>('POST', 'matches', invitation)
      .then(async ({ code }) => {
        if (stops.some(({ aborted }) => aborted)) await ask('POST', `matches/${code}/actions`, { do: 'end' });
        else resolve(code);
      })
      .catch(reject);
  });
}

export function NewMatchPage({ site, box, game, ui, published }: Props): VNode {
  const [terms, setTerms] = useState<MatchOptions>({ turnSeconds: null, showBoards: false });
  const [source, setSource] = useState<'device' | 'library'>('device');
  const usual = Object.values(game.levels)[0]!;
  const left = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => left.abort(), []);
  // An open-ended game's chooser offers ways to begin one level, such as its seats, so it comes after the list.
  const [picked, setPicked] = useState(game.openEnded && published?.level);
  const latest = useRef({ terms, dealing: false });
  latest.current.terms = terms;

  async function deal(level: Json): Promise<void> {
    if (latest.current.dealing) return;
    latest.current.dealing = true;
    setPicked(undefined);
    try {
      if (!(await needProfile(site, t('The others will know you by your name.')))) return;
      await sendPicturesOf(level);
      const invitation = { game: game.id, level, ...latest.current.terms };
      const code = await longWork(t('Dealing…'), (cancelled) =>
        dealMatch(invitation, [cancelled, left.signal]),
      );
      goTo(matchAddress(code));
    } catch (error) {
      notifyFault(t('The match could not be dealt'), error);
    } finally {
      latest.current.dealing = false;
    }
  }
  const begin = (level: Json): void => void deal(level);
  const choose = game.openEnded ? setPicked : begin;

  return (
    <Page title={t('{title}: a new match', { title: box.title })}>
      {game.turn && game.timeout !== undefined && (
        <Card title={t('Pace')}>
          <Select
            label={isBetweenSides(game) ? t('Time for each turn') : t('Time for each turn of a duel')}
            choices={TURN_TIMES}
            value={String(terms.turnSeconds ?? 0)}
            onChange={(seconds) => setTerms({ ...terms, turnSeconds: Number(seconds) || null })}
          />
          <small>
            {t(
              'When the time is up, the game goes on without waiting for whoever is late. Nobody need stay online.',
            )}
          </small>
        </Card>
      )}
      {!isBetweenSides(game) && game.oneTry && (
        <Card title={t('Onlookers')}>
          <Switch
            label={t('Show the boards during the race')}
            hint={t('Good for a big screen. A racer could look too, so the race sets no records.')}
            on={terms.showBoards}
            onChange={(showBoards) => setTerms({ ...terms, showBoards })}
          />
        </Card>
      )}
      {picked !== undefined && (
        <Dialog title={shownName(ui.workshop?.nameOf(picked) ?? '')} onClose={() => setPicked(undefined)}>
          <div class="picked-level">
            <p class="soft">{ui.workshop?.detailOf?.(picked)}</p>
            <Chooser ui={ui} level={picked} begin={begin} isOnline />
            <Button icon={UsersRound} look="primary" onClick={() => begin(picked)}>
              {t('Start the match')}
            </Button>
          </div>
        </Dialog>
      )}
      {published && !game.openEnded && (
        <Card title={t('From the library')}>
          <p class="user-text">
            {rich('{level}, by {name}', {
              level: <strong>{published.name}</strong>,
              name: <PlayerName name={published.maker.name} />,
            })}
          </p>
          <Button icon={UsersRound} look="primary" onClick={() => begin(published.level)}>
            {t('Start the match')}
          </Button>
        </Card>
      )}
      <Card
        title={t('{noun, select, game {Choose a game} table {Choose a table} other {Choose a level}}', {
          noun: nounOf(ui.workshop),
        })}
      >
        {game.foresee && game.seatNames && (
          <small>{t('A level for one player makes a race. One for two is played together.')}</small>
        )}
        {ui.workshop && (
          <Choice
            label={t('Choose from')}
            choices={[
              ['device', t('This device')],
              ['library', t('The library')],
            ]}
            value={source}
            onChange={setSource}
          />
        )}
        {source === 'library' && <LibraryChoice site={site} gameId={game.id} onChoose={choose} />}
        {source === 'device' && !game.openEnded && <Chooser ui={ui} level={usual} begin={begin} isOnline />}
        {source === 'device' && ui.workshop && (
          <LevelList
            site={site}
            game={game}
            ui={ui}
            workshop={ui.workshop}
            current={null}
            onChoose={choose}
          />
        )}
      </Card>
    </Page>
  );
}
