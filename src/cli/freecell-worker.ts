import { solving } from './freecell-work.ts';
import { serveJobs } from './jobs.ts';

serveJobs(solving);
