// Has the play-tester set the marks for the stars of the peg game's campaign. Run it after changing a level.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { LEVELS } from '../src/games/pegs/levels/index.ts';
import { marksOf } from '../src/games/pegs/solver/marks.ts';

const FILE = 'src/games/pegs/levels/marks.ts';

const marks = Object.entries(LEVELS)
  .filter(([, level]) => !level.duel)
  .map(([id, level]) => `'${id}': ${JSON.stringify(marksOf(level))},`);
const source = `// Written by scripts/mark-peg-levels.ts.
import type { Stage } from '../../../core/campaign.ts';

export const MARKS: Readonly<Record<string, Stage['marks']>> = {
${marks.join('\n')}
};`;
writeFileSync(FILE, source);
execFileSync('npx', ['oxfmt', FILE]);
