import { Tinypool } from 'tinypool';
import { jobHandler } from '../../server/app/jobs.ts';
import { gamesWith } from '../outside-games.ts';

export default jobHandler(await gamesWith(Tinypool.workerData));
