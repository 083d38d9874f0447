import { useLayoutEffect, useState } from 'preact/hooks';
import type { Day } from '../../core/daily.ts';
import { today } from '../base/days.ts';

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
