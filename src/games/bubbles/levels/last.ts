// Crowded boards, with all five colours and little help.
import type { Design } from '../rules/design.ts';
import { level } from './drawing.ts';

export const LAST: readonly Design[] = [
  level(
    'Castle Gate',
    2,
    70,
    `
    b g r r o b b o r r g b
    b g m m o g g o m m g b
    r r o X r g g r X o r r
    m # o b r m m r b o # m
    m g g b o m m o b g g m
    o o X r o b b o r X o o
    b # m r g b b g r m # b
    b g m # g . . g # m g b
    r g o o . . . . o o g r`,
  ),
  level(
    'Honeycomb',
    2,
    70,
    `
    o o b b g g g g b b o o
     o X b r r g r r b X o
    m m g g r X X r g g m m
     m r r # b b b # r r m
    o o X m b o o b m X o o
     g g b m m o m m b g g
    g # b b r r r r b b # g
     r r o X g g g X o r r
    . m m o o b b o o m m .`,
  ),
  level(
    'Dragon',
    1,
    70,
    `
    m . g g . o o . g g . m
     m g g b b o b b g g m
    m g r r b b b b r r g m
     . g r # g o g # r g .
    . o o b g m m g b o o .
     . . b b X m X b b . .
    . . r r o o o o r r . .
     . . g # r B r # g . .
    . . . g m m m m g . . .`,
  ),
  level(
    'Stained Glass',
    1,
    80,
    `
    r r b b g o o g b b r r
    r g g # g o o g # g g r
    o b m m r r r r m m b o
    o b X o b b b b o X b o
    m m r o o g g o o r m m
    b g r ? m g g m ? r g b
    b g o o m r r m o o g b
    . r r b b r r b b r r .
    . . . g g # # g g . . .`,
  ),
  level(
    'Kaleidoscope',
    2,
    80,
    `
    r g b o m r r m o b g r
     o m X g b o b g X m o
    b r g m r g g r m g r b
     g o b # o m o # b o g
    m b r o g b b g o r b m
     r X m b r ? r b m X r
    o g o r m g g m r o g o
     b m g X b o b X g m b
    . r b o g r r g o b r .`,
  ),
  level(
    'Patchwork Quilt',
    1,
    90,
    `
    r b o g m r b o g m r b
    r b o g m r b o g m r b
    g m r b X g m X b o g m
    o g m r b o g m r b o g
    o g # r b o g m r # o g
    m r b o g m r b o g m r
    m r b o g ? ? b o g m r
    b o g m r b o g m r b o
    b o g m r b o g m r b o`,
  ),
  level(
    'Catherine Wheel',
    1,
    90,
    `
    m b g o r m m r o g b m
     b g o r r m r r o g b
    b X o m b g g b m o X b
     g o m # b g b # m o g
    r r b g o B B o g b r r
     m b g X r o r X g b m
    m o g r m b b m r g o m
     . o X b m g m b X o .
    . . r b o g g o b r . .`,
  ),
];
