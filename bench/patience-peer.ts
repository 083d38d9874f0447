// The solver of files of rules beside fc-solve (Debian's freecell-solver-bin), deal by deal, as whole-process CPU time.
import { rankOf, type Card } from '../src/kits/cards/card.ts';
import type { Figure } from './figure.ts';
import { type Cost, costOf, costOfPastimery } from './process-cost.ts';
import { withFile } from './scratch.ts';

type Line = {
  readonly columns: string[];
  readonly cells?: (string | null)[];
  readonly foundations?: Card[];
  readonly verdict: string;
};

type Match = {
  readonly id: string;
  readonly deals: number;
  /** Its name for the game, and its quickest preset for it of those that we tried. */
  readonly flags: string;
  /** A search of every move of one card. It has none for Simple Simon, where a win that either finds is taken as right. */
  readonly complete?: string;
  /** Our limit, which is enough to decide as many deals as it does. */
  readonly work: number;
};

const EVERY_MOVE = '-to 01ABCDE -sp r:tf -mi 3000000';
const MATCHES: readonly Match[] = [
  {
    id: 'eight-off',
    deals: 2000,
    flags: '-g eight_off -l lg',
    complete: `-g eight_off ${EVERY_MOVE}`,
    work: 200_000,
  },
  {
    id: 'seahaven',
    deals: 2000,
    flags: '-g seahaven -l lg',
    complete: `-g seahaven ${EVERY_MOVE}`,
    work: 200_000,
  },
  {
    id: 'beleaguered-castle',
    deals: 1000,
    flags: '-g beleaguered_castle -l lg',
    complete: `-g beleaguered_castle ${EVERY_MOVE}`,
    work: 200_000,
  },
  { id: 'simple-simon', deals: 2000, flags: '-g simple_simon -l tlm', work: 50_000 },
];

const PEER_LIMIT = '-mi 100000';
/** It reads one board and ends, so each deal pays for starting it. This board shows what that costs. */
const WON_BOARD = 'Foundations: H-K C-K D-K S-Q\\nKS\\n' + ':\\n'.repeat(9);

export async function measure(): Promise<Figure[]> {
  if (!(await costOf('fc-solve', ['--version'])))
    return [{ what: 'Beside fc-solve', value: 'no peer to compare with: install freecell-solver-bin' }];
  const figures = [];
  for (const match of MATCHES) figures.push(...(await compare(match)));
  return figures;
}

async function compare({ id, deals, flags, complete, work }: Match): Promise<Figure[]> {
  const words = [id, '--seed', 'bench', '--count', deals, '--work', work, '--json'].map(String);
  const ours = await costOfPastimery(['patience', 'solve', ...words]);
  const lines = ours.output
    .trimEnd()
    .split('\n')
    .map((line): Line => JSON.parse(line));
  const theirs = await askPeer(lines.map(boardOf), `${flags} ${PEER_LIMIT}`);
  const starting =
    (
      await askPeer(
        Array.from({ length: deals / 10 }, () => WON_BOARD),
        flags,
      )
    ).cpuSeconds * 10;

  // Its quick searches leave some moves out, and now and then fill a space against the rules. So its complete one is the judge.
  const weDecided = lines.filter(({ verdict }) => verdict !== 'undecided');
  const disputed = lines.filter(
    ({ verdict }, at) => new Set([verdict, theirs.verdicts[at], 'undecided']).size === 3,
  );
  const judged = complete
    ? (await askPeer(disputed.map(boardOf), complete)).verdicts
    : disputed.map(() => 'solved');
  const atOdds = disputed.filter(({ verdict }, at) => verdict !== judged[at]).length;
  const alike = lines.filter(
    ({ verdict }, at) => verdict !== 'undecided' && verdict === theirs.verdicts[at],
  ).length;
  const wrong = disputed.length - atOdds;
  const itDecided = theirs.verdicts.filter((verdict) => verdict !== 'undecided').length - wrong;
  const seconds = (cpu: number): string => `${cpu.toFixed(1)} s`;
  return [
    {
      what: `${id}, ${deals} verdicts beside fc-solve's`,
      value: `${alike} alike, ${wrong} that its quick search got wrong, ${atOdds} at odds`,
      target: 'none at odds',
      met: atOdds === 0,
    },
    {
      what: `${id}, CPU time beside fc-solve ${flags}`,
      value: `${seconds(ours.cpuSeconds)} to decide ${weDecided.length}, against ${seconds(theirs.cpuSeconds)} for ${itDecided}, of which ${seconds(starting)} is starting it`,
      target: 'no more time, and as many decided',
      met: ours.cpuSeconds <= theirs.cpuSeconds && weDecided.length >= itDecided,
    },
  ];
}

/** On one line, for `printf`. */
function boardOf({ columns, cells, foundations }: Line): string {
  const home = foundations?.map((card) => `${card[1]}-${rankOf(card)}`).join(' ');
  const held = cells?.map((card) => card ?? '-').join(' ');
  return (
    [home && `Foundations: ${home}`, held && `Freecells: ${held}`, ...columns].filter(Boolean).join('\\n') +
    '\\n'
  );
}

async function askPeer(boards: readonly string[], flags: string): Promise<Cost & { verdicts: string[] }> {
  const script = boards
    .map((board) => `printf '${board}' >"$0.board"; fc-solve -m -sn -sel ${flags} "$0.board"\n`)
    .join('');
  const cost = (await withFile('deals.sh', `${script}rm -f "$0.board"\n`, (file) => costOf('sh', [file])))!;
  const said = cost.output.match(/This game is solveable|I could not solve|Iterations count exceeded/g) ?? [];
  if (said.length !== boards.length)
    throw new Error(`fc-solve ${flags} answered ${said.length} of ${boards.length} boards`);
  const verdicts = said.map((words) =>
    words.startsWith('This') ? 'solved' : words.startsWith('I could') ? 'impossible' : 'undecided',
  );
  return { ...cost, verdicts };
}
