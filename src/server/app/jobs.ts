// All that the server's worker threads can do.
import type { LoadGame } from '../../core/contract.ts';
import { answerJobs, type JobHandler } from '../base/work/thread.ts';
import { libraryJobs } from '../library/jobs.ts';
import { mapJobs, WHOLE_MAP_JOBS } from '../maps/jobs.ts';
import { matchJobs } from '../matches/jobs.ts';
import { pictureJobs } from '../pictures/jobs.ts';
import { playerJobs } from '../players/jobs.ts';
import { scoreJobs } from '../scores/jobs.ts';

export function jobHandler(loadGame: LoadGame): JobHandler {
  const jobs = {
    ...playerJobs(),
    ...pictureJobs,
    ...scoreJobs(loadGame),
    ...libraryJobs(loadGame),
    ...matchJobs(loadGame),
    ...mapJobs,
  };
  return answerJobs(jobs, WHOLE_MAP_JOBS);
}
