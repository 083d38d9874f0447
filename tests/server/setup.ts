import { afterAll } from 'vitest';
import { closeClubs } from './clubs.ts';

afterAll(closeClubs);
