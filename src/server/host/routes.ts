import { phrase } from '../../core/language.ts';
import { type DiskUse, type Overview, type Queue, switching } from '../../protocol/host.ts';
import type { Club } from '../base/club.ts';
import type { Api } from '../base/http/api.ts';
import { Refused } from '../base/refused.ts';
import { readFact } from '../base/storage/facts.ts';
import type { Queries } from '../base/storage/schema.ts';
import { readSwitches, setSwitch } from '../base/storage/switches.ts';
import type { MatchRegistry } from '../matches/registry.ts';
import { addForHosts, addHostsDoor, FOR_HOSTS } from './access.ts';
import { addBackup, type StartBackup } from './backup.ts';
import { addLevelCare, waitingLevels } from './levels.ts';
import { addMatchCare } from './matches.ts';
import { addPlayerCare } from './players.ts';
import { addReportCare, addReporting, countReported, queuedReports } from './reports.ts';
import { addScoreCare } from './scores.ts';
import { addSeriesCare } from './series.ts';

export function addHostRoutes(api: Api, club: Club, registry: MatchRegistry, startBackup: StartBackup): void {
  addHostsDoor(api, club);
  addReporting(api, club);
  addForHosts(api, club, (host) => {
    addOverview(host, club);
    addPlayerCare(host, club);
    addReportCare(host, club);
    addLevelCare(host, club);
    addScoreCare(host, club);
    addMatchCare(host, club);
    addSeriesCare(host, club, registry);
    addBackup(host, startBackup);
  });
}

async function countOf(queries: Queries, table: 'players' | 'submissions'): Promise<number> {
  const rows = queries.selectFrom(table).select(({ fn }) => fn.countAll<number>().as('count'));
  return (await rows.executeTakeFirstOrThrow()).count;
}

function addOverview(host: Api, { store, settings, loadGame }: Club): void {
  const isSignUpLocked = settings.signUp === 'closed';
  const { read } = store;

  host.get(
    '/overview',
    { schema: { ...FOR_HOSTS, summary: 'The switches, and how much waits for the host' } },
    async (): Promise<Overview> => ({
      switches: { ...(await readSwitches(read)), ...(isSignUpLocked && { signUp: 'closed' }) },
      isSignUpLocked,
      addresses: (await readFact(read, 'address'))?.split(' ') ?? [],
      players: await countOf(read, 'players'),
      waiting: (await countReported(read)) + (await countOf(read, 'submissions')),
    }),
  );

  host.get(
    '/queue',
    { schema: { ...FOR_HOSTS, summary: 'The oldest reports, and levels that wait for approval' } },
    async (): Promise<Queue> => ({ reports: await queuedReports(read), levels: await waitingLevels(read) }),
  );

  host.get('/disk', { schema: { ...FOR_HOSTS, summary: 'The disk in use' } }, (): Promise<DiskUse> =>
    store.disk.use(),
  );

  host.post(
    '/switches',
    { schema: { ...FOR_HOSTS, summary: 'Switch something on or off', body: switching } },
    async ({ body }, reply) => {
      if (body.what === 'signUp' && body.on && isSignUpLocked)
        throw new Refused(
          409,
          phrase('the server was started with “--sign-up closed”, so sign-up stays closed'),
        );
      if (body.what === 'game' && !body.on) await loadGame(body.game);
      await store.write((queries) => setSwitch(queries, body));
      return reply.code(204).send();
    },
  );
}
