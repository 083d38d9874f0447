// All that the server's worker threads can do.
import type { LoadGame } from '../../core/contract.ts';
import { answerJobs } from '../base/work/thread.ts';
import { libraryJobs } from '../library/jobs.ts';
import { mapJobs, WHOLE_MAP_JOBS } from '../maps/jobs.ts';
import { matchJobs } from '../matches/jobs.ts';
import { playerJobs } from '../players/jobs.ts';
import { scoreJobs } from '../scores/jobs.ts';

export function serveJobs(loadGame: LoadGame): void {
  const jobs = {
    ...playerJobs(),
    ...scoreJobs(loadGame),
    ...libraryJobs(loadGame),
    ...matchJobs(loadGame),
    ...mapJobs,
  };
  answerJobs(jobs, WHOLE_MAP_JOBS);
}
