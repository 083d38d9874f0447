// Builds, unless these sources are built already. npm runs it after `npm ci`, before `npm pack`, and twice when
// installing from a git URL. So do `npm start` and `npm test`, since an install may have been told to run no scripts.
// It is plain JavaScript because it may have to run before anything is installed.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isBuilt } from './build/built-from.js';

if (!isBuilt()) {
  // With `npm install --global git+…`, npm passes `--global` on to the step that should fetch the build tools.
  if (!existsSync('node_modules/vite'))
    execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
  execSync('npm run build --global=false', { stdio: 'inherit' });
}
