import { serveJobs } from './jobs.ts';
import { simulating } from './wargame-work.ts';

serveJobs(simulating);
