import { serveJobs } from './jobs.ts';
import { counting } from './mines-odds.ts';

serveJobs(counting);
