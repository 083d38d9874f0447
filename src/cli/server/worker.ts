import { workerData } from 'node:worker_threads';
import { serveJobs } from '../../server/app/jobs.ts';
import { gamesWith } from '../outside-games.ts';

serveJobs(await gamesWith(workerData));
