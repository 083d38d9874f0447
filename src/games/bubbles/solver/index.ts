export { choose } from './choose.ts';
export { coach } from './coach.ts';
export { generate } from './generate.ts';
export { playtest } from './playtest.ts';
