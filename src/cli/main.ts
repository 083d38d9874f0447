#!/usr/bin/env node
import { CommanderError } from 'commander';
import { program } from './program.ts';
import { BAD_INPUT, reportFailure } from './report.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') reportFailure(error);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) reportFailure(error);
  else if (error.exitCode !== 0) process.exitCode = BAD_INPUT;
}
