// The worker's entry.
import { expose } from 'comlink';
import { loadGame } from './games/index.ts';
import { jobsFor } from './web/worker/jobs.ts';

expose(jobsFor(loadGame));
