import type { Command } from 'commander';
import { jobCount, seed, wholeNumber } from '../../../terminal/arguments.ts';
import type { SimulateOptions } from './simulate.ts';

export function addCommands(wargame: Command): void {
  const example = 'pastimery wargame simulate campaign-1914 --sides bot,rush --games 50';
  wargame
    .description('try out scenarios of the wargame')
    .addHelpText('after', `\nExample:\n  ${example}`)
    .command('simulate')
    .description('let computer players fight a scenario out, and report its balance')
    .argument(
      '[scenario]',
      'tutorial, campaign-1805, campaign-1914, waterloo-1815, moscow-1941 or a level file; - is standard input',
      'campaign-1805',
    )
    .option('--sides <players>', 'a player for each seat, such as bot,random; by default, bot in all')
    .option('--games <number>', 'how many games', wholeNumber(1_000_000, 1), 50)
    .option('--seed <text>', 'any text; the same seed gives the same games', seed)
    .option('--record <folder>', 'write each game there, as a recording; created if need be')
    .option('--jobs <number>', 'how many threads share the games', jobCount, 1)
    .option('--json', 'print one line of JSON for each game')
    .addHelpText(
      'after',
      `
Players, each of which sees only what its side sees:
  hard    the computer side at its strongest; bot is the same
  normal  the computer side, without looking ahead
  easy    the computer side, careless and with small attacks
  rush    hurries to the nearest objective or exit, and attacks whatever is in its way
  random  gives random legal orders

Example:
  ${example}`,
    )
    .action(async (scenario: string, options: SimulateOptions) => {
      await (await import('./simulate.ts')).simulate(scenario, options);
    });
}
