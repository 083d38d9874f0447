// Easy levels. From the fourth on, each brings in one special.
import type { Design } from '../rules/design.ts';
import { level } from './drawing.ts';

export const FIRST: readonly Design[] = [
  level(
    'Rainbow',
    1,
    180,
    `
    r r o o o b b o o o r r
     r r o o b b b o o r r
    . r r o o b b o o r r .
     . r r o o o o o r r .
    . . r r r r r r r r . .`,
  ),
  level(
    'Sweetheart',
    1,
    150,
    `
    . r r r . . . . r r r .
    r o o o r . . r o o o r
    r o o o o r r o o o o r
    r o o b b o o b b o o r
    . r o o b b b b o o r .
    . . r o o b b o o r . .
    . . . r o o o o r . . .
    . . . . r r r r . . . .`,
  ),
  level(
    'Bunting',
    2,
    120,
    `
    r r r r b b b b o o o o
     r r r . b b b . o o o
    . r r . . b b . . o o .
     . g . . . g . . . g .
    . g g . . g g . . g g .
     g g g . g g g . g g g`,
  ),
  level(
    'Cherry Bombs',
    1,
    120,
    `
    . g g g g g g g g g g .
     . g . . g g g . . g .
    . o o . . o o . . o o .
     . o . . . o . . . o .
    . r r . . b b . . r r .
     r B r . b B b . r B r
    . r r . . b b . . r r .`,
  ),
  level(
    'Thundercloud',
    1,
    120,
    `
    . . b b b b b b b b . .
    . b b g g g g g g b b .
    b b g g o o o o g g b b
    b b r r r r r r r r b b
    . o . . o . . o . . o .
    . o . . o . . o . . o .
    . L . . r . . r . . L .`,
  ),
  level(
    'Wishing Star',
    1,
    120,
    `
    b b . . . o o . . . b b
     b . . . o o o . . . b
    . o o r r r r r r o o .
     . o o r r g r r o o .
    . . . r g g g g r . . .
     . . o r r S r r o . .
    . . o o . . . . o o . .
     . S o . . . . . o S .`,
  ),
  level(
    'Surprise Parcels',
    2,
    100,
    `
    . g g . . b b . . g g .
    . g g . . b b . . g g .
    r r o r . b b . r o r r
    o o ? o . b b . o ? o o
    r r o r . g g . r o r r
    r r o r . ? ? . r o r r`,
  ),
  level(
    'Litter Pickers',
    1,
    120,
    `
    g g b b o o o o b b g g
     g b b o o r o o b b g
    g g b b o r r o b b g g
     X r r X g g g X r r X
    . r r . g g g g . r r .
     . X . . X . X . . X .`,
  ),
];
