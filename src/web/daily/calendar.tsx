import { ChevronLeft, ChevronRight, Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { addDays, type Day, FIRST_DAY, weekdayOf } from '../../core/daily.ts';
import { t } from '../../core/language.ts';
import { IconButton } from '../../ui/widgets/button.tsx';
import { dayInWords } from '../base/days.ts';
import { type Diary, gamesWon, keepsStreak } from './results.ts';

type Props = {
  readonly diary: Diary;
  readonly countedOn: (day: Day) => readonly string[];
  readonly today: Day;
  readonly chosen: Day;
  readonly onChoose: (day: Day) => void;
  /** A day was chosen by a tap or a click. */
  readonly onPoint: () => void;
};

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const monthOf = (day: Day): string => day.slice(0, 7);
const firstOfMonth = (day: Day): Day => `${monthOf(day)}-01`;

/** The month of the chosen day. It is one stop for Tab, and the arrows move through it. */
export function Calendar(props: Props): VNode {
  const { today, chosen, onChoose } = props;
  const first = firstOfMonth(chosen);
  const [before, after] = [addDays(first, -1), firstOfMonth(addDays(first, 31))];
  const weeks = [0, 1, 2, 3, 4, 5]
    .map((week) => Array.from({ length: 7 }, (_, day) => addDays(first, 7 * week + day - weekdayOf(first))))
    .filter(([monday]) => monday! < after);

  // Some languages have no short names for the days.
  const weekday = weeks[0]!.every((day) => dayInWords(day, { weekday: 'short' }).length <= 4)
    ? 'short'
    : 'narrow';

  const table = useRef<HTMLTableElement>(null);
  const byKey = useRef(false);
  useLayoutEffect(() => {
    if (byKey.current) table.current?.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
    byKey.current = false;
  }, [chosen]);

  function move(event: KeyboardEvent): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const isMirrored = Math.abs(step) === 1 && document.dir === 'rtl';
    const day = addDays(chosen, isMirrored ? -step : step);
    if (day < FIRST_DAY || day > today) return;
    byKey.current = true;
    onChoose(day);
  }

  return (
    <section class="card calendar">
      <header>
        <IconButton
          icon={ChevronLeft}
          label={t('Previous month')}
          disabled={before < FIRST_DAY}
          onClick={() => onChoose(before)}
        />
        <h2 id="month" aria-live="polite">
          {dayInWords(chosen, { month: 'long', year: 'numeric' })}
        </h2>
        <IconButton
          icon={ChevronRight}
          label={t('Next month')}
          disabled={after > today}
          onClick={() => onChoose(monthOf(after) === monthOf(today) ? today : after)}
        />
      </header>
      <table ref={table} aria-labelledby="month" onKeyDown={move}>
        <thead>
          <tr>
            {weeks[0]!.map((day) => (
              <th key={day} scope="col" abbr={dayInWords(day, { weekday: 'long' })}>
                {dayInWords(day, { weekday })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>{monthOf(day) === monthOf(chosen) && <Square {...props} day={day} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Square({ diary, countedOn, today, chosen, onChoose, onPoint, day }: Props & { day: Day }): VNode {
  const [gameIds, won] = [countedOn(day), gamesWon(diary, day)];
  const count = gameIds.filter((id) => won.has(id)).length;
  const inTime = keepsStreak(diary, day);
  const counts = { day: dayInWords(day), count, total: gameIds.length };
  return (
    <button
      type="button"
      class={count === gameIds.length ? 'all-won' : undefined}
      disabled={day > today}
      tabIndex={day === chosen ? 0 : -1}
      aria-label={
        inTime
          ? t('{day}: {count} of {total} won, a streak day', counts)
          : t('{day}: {count} of {total} won', counts)
      }
      aria-pressed={day === chosen}
      aria-current={day === today ? 'date' : undefined}
      onClick={({ detail: clicks }) => {
        onChoose(day);
        if (clicks > 0) onPoint();
      }}
    >
      {inTime && <Flame size={12} />}
      {Number(day.slice(8))}
      <span class="pips">
        {diary.has(day) && gameIds.map((id) => <i key={id} class={won.has(id) ? 'won' : undefined} />)}
      </span>
    </button>
  );
}
