// When a replay was played, in milliseconds since 1970. A date that makes no sense is left out.

const [EARLIEST, LATEST] = [Date.UTC(1990, 0), Date.UTC(2200, 0)];

export function plausibleDate(ms: number): number | undefined {
  return ms >= EARLIEST && ms < LATEST ? Math.floor(ms) : undefined;
}

/** From the year down to the second. The files name no time zone, so this device's is taken. */
export function localDate([year = 0, month = 1, day = 1, ...time]: readonly number[]): number | undefined {
  // Minesweeper Clone sometimes writes day 0.
  return plausibleDate(new Date(year, month - 1, Math.max(day, 1), time[0], time[1], time[2]).getTime());
}

/** Arbiter's `17.4.2018.19:45:57`, an ISO date and time, or a count of seconds or microseconds. */
export function writtenDate(text: string): number | undefined {
  if (/^\d+$/.test(text)) return plausibleDate(Number(text) * 1000) ?? plausibleDate(Number(text) / 1000);
  const parts = /^(\d{1,4})[.-](\d\d?)[.-](\d{1,4})[. T](\d\d?):(\d\d?):(\d\d?)/.exec(text);
  if (!parts) return undefined;
  const [first = 0, month = 0, last = 0, ...time] = parts.slice(1).map(Number);
  return localDate(first > 31 ? [first, month, last, ...time] : [last, month, first, ...time]);
}
