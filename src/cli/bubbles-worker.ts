import { testing } from './bubbles.ts';
import { serveJobs } from './jobs.ts';

serveJobs(testing);
