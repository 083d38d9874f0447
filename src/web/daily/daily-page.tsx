import { Check, Film, Flame, Share2, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Day, FIRST_DAY, isDay } from '../../core/daily.ts';
import { t } from '../../core/language.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { motionWanted } from '../../ui/motion.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { DAILY, dailyAddress, playDailyAddress, replayAddress } from '../base/addresses.ts';
import { hasServer } from '../base/host.ts';
import { notify } from '../base/page/notify.ts';
import { Page } from '../base/page/page.tsx';
import { Figures } from '../base/page/pairs.tsx';
import type { Site } from '../base/site.ts';
import { usePlays } from '../base/storage/play-store.ts';
import { Calendar } from './calendar.tsx';
import { dayInWords, today as todayHere, useToday } from '../base/days.ts';
import { ShareDialog, TableDialog } from './dialogs.tsx';
import {
  type Diary,
  diaryOf,
  gamesCounted,
  gamesWon,
  keepsStreak,
  type Standing,
  standingOn,
  streaks,
} from './results.ts';
import { difficultyName, sharedText, standingWords, streakWords } from './words.ts';
import './daily.css';
import { CURRENT } from '../base/storage/packs.ts';

export function DailyPage({ site, fragment }: { site: Site; fragment: URLSearchParams }): VNode | null {
  const plays = usePlays(site.plays, CURRENT);
  const diary = useMemo(() => plays && diaryOf(plays), [plays]);
  const today = useToday();
  // With no day chosen, the page moves on at midnight.
  const [chosen, choose] = useState(() => dayAskedFor(fragment.get('day')));
  const day = chosen && chosen < today ? chosen : today;
  useLayoutEffect(
    () => history.replaceState(null, '', day === today ? DAILY : dailyAddress(day)),
    [day, today],
  );

  const boxes = site.boxes.filter(({ daily }) => daily);
  const uis = useUis(boxes.filter(({ id }) => diary && gamesWon(diary, day).has(id)));
  const [tableOf, setTableOf] = useState(boxes.find(({ id }) => id === fragment.get('table')));
  const [sharing, setSharing] = useState(false);
  const challenges = useRef<HTMLElement>(null);
  if (!diary) return null;

  const lines = boxes.map((box) => ({
    box,
    title: box.title,
    ui: uis[box.id],
    standing: standingOn(diary, day, box.id),
  }));
  const countedOn = gamesCounted(diary, boxes, today);
  const counted = lines.filter(({ box }) => countedOn(day).includes(box.id));
  const { current, longest } = streaks(diary, today);
  const link = new URL(dailyAddress(day), document.baseURI).href;
  return (
    <Page title={t('Daily challenges')}>
      <div class="daily">
        <section ref={challenges} class="card challenges">
          <header>
            <div>
              <h2>
                {dayInWords(
                  day,
                  day.slice(0, 4) === today.slice(0, 4)
                    ? { weekday: 'long', day: 'numeric', month: 'short' }
                    : { dateStyle: 'medium' },
                )}
              </h2>
              <p class="soft">
                {day === today && `${t('Today')} · `}
                {difficultyName(day)} ·{' '}
                {t('{count} of {total} won', {
                  count: lines.filter(({ standing }) => standing.win).length,
                  total: counted.length,
                })}
              </p>
            </div>
            {day !== today && <Button onClick={() => choose(undefined)}>{t('Today')}</Button>}
            {day === today && current > 0 && (
              <span class="streak" role="img" aria-label={streakWords(current)} title={streakWords(current)}>
                <Flame size={18} />
                {current}
              </span>
            )}
          </header>
          <ul aria-label={t('Challenges')}>
            {lines.map((line) => (
              <Challenge
                key={line.box.id}
                {...line}
                isExtra={!counted.includes(line)}
                day={day}
                onTable={() => setTableOf(line.box)}
              />
            ))}
          </ul>
          {diary.has(day) && (
            <Button icon={Share2} onClick={() => setSharing(true)}>
              {t('Share your day')}
            </Button>
          )}
        </section>
        <Calendar
          diary={diary}
          countedOn={countedOn}
          today={today}
          chosen={day}
          // On a phone the day's games may be out of sight.
          onPoint={() =>
            challenges.current?.scrollIntoView({
              block: 'nearest',
              behavior: motionWanted() ? 'smooth' : 'auto',
            })
          }
          onChoose={(picked) => choose(picked === today ? undefined : picked)}
        />
        <section class="card">
          <Figures
            pairs={[
              [t('Streak'), String(current)],
              [t('Best streak'), String(longest)],
              [t('Won'), String(challengesWon(diary))],
            ]}
          />
          <small>
            {t(
              'Everyone gets the same games, and each can be won. Win any one on its day to keep your streak. If you start before midnight, you may finish the next day.',
            )}
          </small>
        </section>
      </div>
      {sharing && (
        <ShareDialog
          text={sharedText(
            day,
            counted,
            keepsStreak(diary, day) ? streaks(diary, day, day).current : 0,
            link,
          )}
          onClose={() => setSharing(false)}
        />
      )}
      {tableOf && hasServer() && (
        <TableDialog
          key={day}
          site={site}
          box={tableOf}
          day={day}
          standing={standingOn(diary, day, tableOf.id)}
          onClose={() => setTableOf(undefined)}
        />
      )}
    </Page>
  );
}

/** A friend to the east may send a link to a day that has not begun here. */
function dayAskedFor(text: string | null): Day | undefined {
  if (text === null || text === todayHere()) return undefined;
  if (!isDay(text) || text < FIRST_DAY) notify(t('That day has no challenges. Here are today’s.'));
  else if (text > todayHere()) notify(t('That day has not begun here yet. Here are today’s challenges.'));
  else return text;
  return undefined;
}

function challengesWon(diary: Diary): number {
  return [...diary.keys()].reduce((sum, day) => sum + gamesWon(diary, day).size, 0);
}

/** The games' browser modules, by id, as they arrive. The page is of use without them. */
function useUis(boxes: readonly GameBox[]): Readonly<Record<string, GameUi>> {
  const [uis, setUis] = useState<Record<string, GameUi>>({});
  useLayoutEffect(() => {
    for (const box of boxes) {
      box.open().then(
        (ui) => setUis((known) => ({ ...known, [box.id]: ui })),
        () => undefined,
      );
    }
  }, [boxes.map(({ id }) => id).join()]);
  return uis;
}

type ChallengeProps = {
  readonly box: GameBox;
  readonly ui: GameUi | undefined;
  readonly day: Day;
  readonly standing: Standing;
  /** Whether the day is complete without it. */
  readonly isExtra: boolean;
  readonly onTable: () => void;
};

function Challenge({ box, ui, day, standing, isExtra, onTable }: ChallengeProps): VNode {
  const { tries, win, unfinished } = standing;
  return (
    <li>
      <span class="picture">
        <img src={box.picture} alt="" width={56} height={56} />
        {win && <Check size={22} strokeWidth={3.5} />}
      </span>
      <p>
        <strong>{box.title}</strong> {win && ui && <span class="unseen">{t('Won:')} </span>}
        <small>{isExtra && tries.length === 0 ? t('An extra') : standingWords(standing, ui)}</small>
      </p>
      <div class="buttons">
        {win && (
          <IconButton
            icon={Film}
            label={t('Watch your win at {title}', { title: box.title })}
            href={replayAddress(win)}
          />
        )}
        {hasServer() && (
          <IconButton
            icon={Trophy}
            label={t('The day’s table for {title}', { title: box.title })}
            onClick={onTable}
          />
        )}
        <Button look={win ? 'plain' : 'primary'} href={playDailyAddress(box.id, day)}>
          {unfinished ? t('Resume') : tries.length > 0 ? t('Retry') : t('Play')}{' '}
          <span class="unseen">{box.title}</span>
        </Button>
      </div>
    </li>
  );
}
