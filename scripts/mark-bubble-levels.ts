// Has the play-tester set the stars of the bubble shooter's campaign. Run it after changing a level.
import { writeFileSync } from 'node:fs';
import { LEVELS } from '../src/games/bubbles/levels/index.ts';
import { marksOf } from '../src/games/bubbles/solver/marks.ts';

const lines = Object.entries(LEVELS).map(
  ([id, design]) => `  ${id.includes('-') ? `'${id}'` : id}: [${marksOf(design).join(', ')}],\n`,
);
writeFileSync(
  'src/games/bubbles/levels/marks.ts',
  `// Written by scripts/mark-bubble-levels.ts.

/** The scores that earn each level's second and third stars. */
export const MARKS: Readonly<Record<string, readonly [second: number, third: number]>> = {
${lines.join('')}};
`,
);
