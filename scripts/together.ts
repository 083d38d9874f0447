// Runs the named npm scripts at once, with the name before each line that one prints, and fails if any does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

async function passes(script: string): Promise<boolean> {
  const child = spawn(`npm run --silent ${script} 2>&1`, {
    shell: true,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  createInterface(child.stdout).on('line', (line) => console.log(`[${script}] ${line}`));
  const [status] = await once(child, 'close');
  return status === 0;
}

const scripts = process.argv.slice(2);
const passed = await Promise.all(scripts.map(passes));
for (const [index, script] of scripts.entries()) console.log(`${passed[index] ? '✓' : '✗'} ${script}`);
if (passed.includes(false)) process.exitCode = 1;
