import { serveJobs } from './jobs.ts';
import { solving } from './klondike-work.ts';

serveJobs(solving);
