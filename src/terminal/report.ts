// All that a command says: results on standard output, and progress, warnings and errors on standard error.
import { BadInput, messageOf } from '../core/bad-input.ts';

export const BAD_INPUT = 2;
const FAILED = 1;

let showsProgress = false;

/** Only on a terminal. The line gives way to whatever is said next. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r${text}\u001B[K`);
  showsProgress = true;
}

export function clearProgress(): void {
  if (showsProgress) process.stderr.write('\r\u001B[K');
  showsProgress = false;
}

/** One line on standard error. */
export function warn(text: string): void {
  clearProgress();
  console.error(`pastimery: ${printable(text)}`);
}

/** With no stack trace, and with the exit status to match. */
export function reportFailure(error: unknown): void {
  warn(messageOf(error));
  if (process.exitCode !== FAILED) process.exitCode = error instanceof BadInput ? BAD_INPUT : FAILED;
}

/** A file's name must not break the line or steer the terminal. */
export function printable(text: string): string {
  return text.replaceAll(/\p{Cc}/gu, '?');
}

const MOST_LISTED = 40;

/** Indented, for people. */
export function shortList(lines: readonly string[]): string {
  const more =
    lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more, which --json lists`] : [];
  return [...lines.slice(0, MOST_LISTED), ...more].map((line) => `  ${printable(line)}`).join('\n');
}

/** JSON lets some control characters stand as they are, and a terminal would obey them. */
export function jsonLine(fields: object): string {
  return JSON.stringify(fields).replaceAll(
    /[\u007F-\u009F]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}

/** Waits for the reader, so that results never pile up in memory, and the work stops when the reader does. */
export function print(lines: string): Promise<void> {
  if (process.stdout.isTTY) clearProgress();
  return new Promise((resolve) => {
    process.stdout.write(`${lines}\n`, (error) => {
      if (!error) resolve();
    });
  });
}
