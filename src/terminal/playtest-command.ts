import type { Command } from 'commander';
import { jobCount } from './arguments.ts';

/** Adds `playtest` under a game's command. `note` is the game's own part of the help. The caller gives the action. */
export function addPlaytestCommand(game: Command, description: string, note: string): Command {
  return game
    .command('playtest')
    .description(description)
    .argument(
      '[file...]',
      'level files from the designer; - is standard input; none tests the built-in levels',
    )
    .option('--record <folder>', 'write each winning game there, as a recording; created if need be')
    .option('--jobs <number>', 'how many threads share the levels', jobCount, 1)
    .option('--json', 'print one line of JSON for each level')
    .addHelpText(
      'after',
      `
The difficulty is easy, medium, hard or expert, by how often a simulated player of modest
skill wins. "Undecided" means that the search found no win, not that there is none.
${note}

Examples:
  pastimery ${game.name()} playtest my-level.json
  pastimery ${game.name()} playtest --record wins --json`,
    );
}
