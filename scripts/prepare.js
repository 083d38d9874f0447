// npm runs this after `npm ci`, before `npm pack`, and when installing from a git URL.
// It is plain JavaScript because it may have to run before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// With `npm install --global git+…`, npm passes `--global` on to the step that should fetch the build tools.
if (!existsSync('node_modules/vite')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}
execSync('npm run build --global=false', { stdio: 'inherit' });
