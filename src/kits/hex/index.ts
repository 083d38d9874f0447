export * from './bounds.ts';
export * from './grid.ts';
export * from './plane.ts';
export * from './sides.ts';
