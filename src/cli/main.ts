#!/usr/bin/env node
import { codeOf } from '../core/bad-input.ts';
import { run } from './program.ts';
import { reportFailure } from '../terminal/report.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') reportFailure(new Error(`standard output: ${error.message}`));
  process.exit();
});

await run(process.argv.slice(2));
