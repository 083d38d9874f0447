import { workerData } from 'node:worker_threads';
import { serveJobs } from '../server/work/jobs.ts';
import { gamesWith } from './outside-games.ts';

serveJobs(await gamesWith(workerData));
