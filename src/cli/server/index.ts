import { isIP } from 'node:net';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { packageNames, wholeNumber } from '../../terminal/arguments.ts';
import type { ServeOptions } from './serve.ts';
import type { StoreOptions } from './store.ts';
import type { SyncOptions } from './sync.ts';

/** A flag that the environment can set too: `--base-path` is PASTIMERY_BASE_PATH. The flag wins. */
function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`PASTIMERY_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

function withStore(command: Command): Command {
  return command
    .addOption(
      setting('--data <folder>', 'where SQLite keeps the data; by default, among your application data'),
    )
    .addOption(setting('--database <url>', 'use PostgreSQL instead: postgres://user:password@host/name'))
    .hook('preAction', () => {
      // The two are one choice, so the flag for a folder also wins over the variable for a database.
      if (
        command.getOptionValueSource('data') === 'cli' &&
        command.getOptionValueSource('database') === 'env'
      )
        command.setOptionValue('database', undefined);
    });
}

function outsideGames(): Option {
  return setting('--game <package>', 'add a game from an installed package; may be repeated').argParser(
    packageNames,
  );
}

function proxies(text: string): string {
  const isRange = (part: string): boolean =>
    isIP(part.trim().replace(/\/\d+$/, '')) > 0 || part.trim() === 'loopback';
  if (text.split(',').every(isRange)) return text;
  throw new InvalidArgumentError('It must be addresses or ranges with commas between, or "loopback"');
}

function origin(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError('It must be an address such as https://games.example.org');
}

export function addServerCommands(program: Command): void {
  addServe(program);
  addBackups(program);
  addSync(program);
  addOperating(program);
}

function addServe(program: Command): void {
  withStore(program.command('serve', { isDefault: true }))
    .description('serve the games to browsers')
    .addOption(
      setting('--port <number>', 'the port to listen on; 0 picks a free one')
        .argParser(wholeNumber(65_535))
        .default(7274),
    )
    .addOption(
      setting('--host <address>', 'the address to listen on; 0.0.0.0 lets other devices in').default(
        '127.0.0.1',
      ),
    )
    .addOption(
      setting('--base-path <path>', 'serve under a sub-path, such as /games')
        .argParser(basePath)
        .default('/'),
    )
    .addOption(
      setting('--rate-limit <number>', 'requests a minute from one address; 0 is no limit')
        .argParser(wholeNumber(1e9))
        .default(3000),
    )
    .addOption(
      setting(
        '--memory <MB>',
        'the memory to keep within; by default, all that the machine or container has',
      ).argParser(wholeNumber(1e9)),
    )
    .addOption(
      setting('--storage <MB>', 'the most that all players together may keep').argParser(wholeNumber(1e9)),
    )
    .addOption(
      setting('--sign-up <state>', 'whether anyone may make a profile')
        .choices(['open', 'closed'])
        .default('open'),
    )
    .addOption(
      setting('--trust-proxy <addresses>', 'reverse proxies, such as 127.0.0.1 or 10.0.0.0/8').argParser(
        proxies,
      ),
    )
    .addOption(
      setting('--origin <url>', 'where browsers find it, if a proxy changes the Host header').argParser(
        origin,
      ),
    )
    .addOption(setting('--operator-token <secret>', 'opens /metrics and sync to whoever has it'))
    .addOption(
      setting('--log-level <level>', 'debug adds a line for each request')
        .choices(['silent', 'error', 'info', 'debug'])
        .default('info'),
    )
    .addOption(outsideGames())
    .option('--json', 'print the address as a line of JSON')
    .addHelpText(
      'after',
      '\nExample, for everyone on a home network:\n  pastimery serve --host 0.0.0.0 --port 8000',
    )
    .allowExcessArguments()
    .action(async (options: ServeOptions, command: Command) => {
      // As the default command, this is also where a mistyped one arrives.
      const [stray] = command.args;
      if (stray !== undefined)
        command.error(`error: unknown command or argument '${stray}'. See pastimery --help`);
      await (await import('./serve.ts')).serve(options);
    });
}

function addBackups(program: Command): void {
  withStore(program.command('backup'))
    .description('write all of a server’s data to one file; the server may be running')
    .argument('<file>', 'the file to write; - is standard output')
    .option('--json', 'print the counts as a line of JSON')
    .addHelpText('after', '\nExample:\n  pastimery backup club.backup --data /srv/pastimery')
    .action(async (file: string, options: StoreOptions) =>
      (await import('./backup.ts')).backup(file, options),
    );

  withStore(program.command('restore'))
    .description('fill a database of either kind from a backup; its servers must be stopped')
    .argument('<file>', 'a backup; - is standard input')
    .option('--replace', 'throw away what the database holds now')
    .option('--json', 'print the counts as a line of JSON')
    .addHelpText('after', '\nExample:\n  pastimery restore club.backup --database postgres://localhost/club')
    .action(async (file: string, options: StoreOptions) =>
      (await import('./backup.ts')).restoreFrom(file, options),
    );
}

function addSync(program: Command): void {
  withStore(program.command('sync'))
    .description('bring this installation and another into step: maps, levels, finished games and deletions')
    .argument('<url-or-file>', 'the other server’s address, or a file to carry between the two')
    .addOption(setting('--token <secret>', 'the other server’s operator token'))
    .addOption(outsideGames())
    .option('--json', 'print the counts as a line of JSON')
    .addHelpText(
      'after',
      '\nExample:\n  PASTIMERY_TOKEN=… pastimery sync https://games.example.org\n  pastimery sync /media/stick/club.sync',
    )
    .action(async (other: string, options: SyncOptions) =>
      (await import('./sync.ts')).syncWith(other, options),
    );
}

function addOperating(program: Command): void {
  const operate = (): Promise<typeof import('./operate.ts')> => import('./operate.ts');
  const command = (parent: Command, name: string, description: string, example: string): Command =>
    withStore(parent.command(name))
      .description(description)
      .option('--json', 'print one line of JSON for each result')
      .addHelpText('after', `\nExample:\n  pastimery ${example}`);

  const players = program
    .command('players')
    .description('list a server’s players, add one, or let one back in')
    .addHelpText('after', '\nExample:\n  pastimery players list');
  command(players, 'list', 'list the players, with their ids', 'players list').action(
    async (options: StoreOptions) => (await operate()).listPlayers(options),
  );
  command(
    players,
    'add',
    'make a profile, even if sign-up is closed, and print its code',
    'players add Grandma',
  )
    .argument('<name>')
    .action(async (name: string, options: StoreOptions) => (await operate()).invite(name, options));
  command(
    players,
    'recover',
    'print a new recovery code for a player who has lost theirs',
    'players recover 5f3a…',
  )
    .argument('<id>', 'from "players list"')
    .action(async (id: string, options: StoreOptions) => (await operate()).recover(id, options));

  command(program, 'host-link', 'print a link, good for one use, that makes a profile a host', 'host-link')
    .addOption(
      setting('--origin <url>', 'where browsers find the server, if not where it last said').argParser(
        origin,
      ),
    )
    .action(async (options: StoreOptions) => (await import('./host-link.ts')).printHostLink(options));

  command(program, 'remove', 'delete a player, score, level or map from a server', 'remove level 7K2MQX90AB')
    .argument('<kind>', 'player, score, level or map')
    .argument('<id>', 'its id, or the address at which it is shown')
    .action(async (kind: string, id: string, options: StoreOptions) =>
      (await operate()).removeThing(kind, id, options),
    );
}

/** `games`, `/games` and `/games/` all become `/games/`. */
function basePath(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return ['', ...parts, ''].join('/');
  throw new InvalidArgumentError('It must be a path such as /games, made of letters, digits and . _ ~ -');
}
