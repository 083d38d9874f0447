import { serveJobs } from './jobs.ts';
import { dealing } from './mines-work.ts';

serveJobs(dealing);
