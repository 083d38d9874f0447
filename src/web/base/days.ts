// Days as this device's clock and time zone have them.
import { useLayoutEffect, useState } from 'preact/hooks';
import { addDays, type Day, FIRST_DAY } from '../../core/daily.ts';
import { locale } from '../../core/language.ts';

export function today(now: Date = new Date()): Day {
  const day = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
  // A device with a flat battery may wake up in 1970.
  return day < FIRST_DAY ? FIRST_DAY : day;
}

/** The moment at which the next day begins here. When the clocks change, that is not 24 hours after this one did. */
export function endOf(day: Day): number {
  return new Date(`${addDays(day, 1)}T00:00`).getTime();
}

/** A challenge that is begun on its day may run past midnight, to the end of the next. */
export function dueAt(day: Day, now: Date = new Date()): number {
  return endOf(today(now) <= day ? addDays(day, 1) : day);
}

export function dayInWords(day: Day, parts: Intl.DateTimeFormatOptions = { dateStyle: 'full' }): string {
  return new Date(day).toLocaleDateString(locale, { ...parts, timeZone: 'UTC', calendar: 'gregory' });
}

/** A timer set for midnight would be late after the device has slept, or has changed its time zone. */
const LOOK_MS = 1000;

export function useToday(): Day {
  const [day, setDay] = useState(() => today());
  useLayoutEffect(() => {
    const timer = setInterval(() => setDay(today()), LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return day;
}
