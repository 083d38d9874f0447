// Runs the named npm scripts at once, prints each one's output whole as it ends, and fails if any did.
import { exec } from 'node:child_process';

for (const script of process.argv.slice(2)) {
  exec(`npm run --silent ${script} 2>&1`, { maxBuffer: Infinity }, (error, output) => {
    console.log(`${error ? '✗' : '✓'} ${script}\n${output}`.trimEnd());
    if (error) process.exitCode = 1;
  });
}
