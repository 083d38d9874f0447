import { testing } from './pegs.ts';
import { serveJobs } from './jobs.ts';

serveJobs(testing);
