import { parentPort, workerData } from 'node:worker_threads';
import { refereeMatches } from '../../server/matches/relays/referee-thread.ts';
import { gamesWith } from '../outside-games.ts';

refereeMatches(parentPort!, await gamesWith(workerData));
