import { BadInput, messageOf } from '../core/bad-input.ts';

export const BAD_INPUT = 2;
const FAILED = 1;

/** One line on standard error, with no stack trace, and the exit status to match. */
export function reportFailure(error: unknown): void {
  console.error(`pastimery: ${printable(messageOf(error))}`);
  if (process.exitCode !== FAILED) process.exitCode = error instanceof BadInput ? BAD_INPUT : FAILED;
}

/** A file's name must not break the line or steer the terminal. */
export function printable(text: string): string {
  return text.replaceAll(/\p{Cc}/gu, '?');
}

/** Waits for the reader, so that the solving stops when the reader does. */
export function print(line: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(`${line}\n`, (error) => {
      if (!error) resolve();
    });
  });
}
