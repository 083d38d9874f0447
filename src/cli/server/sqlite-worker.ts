import { parentPort, workerData } from 'node:worker_threads';
import { answerStatements } from '../../server/base/storage/sqlite-thread.ts';

answerStatements(parentPort!, workerData);
