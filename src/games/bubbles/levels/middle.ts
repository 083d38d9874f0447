// Indestructible bubbles, the fifth colour and chains, and then pictures that mix them.
import type { Design } from '../rules/design.ts';
import { level } from './drawing.ts';

export const MIDDLE: readonly Design[] = [
  level(
    'Stone Bridge',
    1,
    100,
    `
    b b b o o o o o o b b b
    b g g g g o o g g g g b
    r r r r r r r r r r r r
    g # # o o b b o o # # g
    g # . . . b b . . . # g
    # # . . . . . . . . # #`,
  ),
  level(
    'Horseshoe',
    1,
    140,
    `
    m g g b b o o b b g g m
     m g r r r r r r r g m
    . r r r . . . . r r r .
     . r r . . . . . r r .
    . o o . . . . . . o o .
     . b b . . . . . b b .
    . m m . . . . . . m m .
     . m m . . . . . m m .`,
  ),
  level(
    'Short Fuse',
    2,
    70,
    `
    r r b b g g g g b b r r
     r B B B B o B B B B r
    o o B g g o o g g B o o
     o B m m b b b m m B o
    . r B m b b b b m B r .
     . r B g g g g g B r .
    . . r B o o o o B r . .
     . . . B B B B B . . .`,
  ),
  level(
    'Toadstool',
    1,
    90,
    `
    b b . r r o o r r . b b
    b r r m r o o r m r r b
    r r m m r b b r m m r r
    r o r r b b b b r r o r
    g g ? g g g g g g ? g g
    . . . . o o o o . . . .
    . . . . o m m o . . . .
    . b . . o o o o . . b .
    b g g g B b b B g g g b`,
  ),
  level(
    'Sailing Boat',
    1,
    80,
    `
    b b . . . r r r . . b b
     b . . . o m r r . . b
    . . . . o o m b . . . .
     . . . g g m b b . . .
    . . . g g r m b o o . .
     . . r r ? m g g o o .
    . . . . . . m . . . . .
     # o o B r r r B o o #
    . b b g g b b g g b b .`,
  ),
  level(
    'Butterfly',
    2,
    60,
    `
    b b . . g . . g . . b b
    b o b . . g g . . b o b
    b o o b b m m b b o o b
    b r r o b m m b o r r b
    . b b b b m m b b b b .
    . g g o o m m o o g g .
    g r B o g m m g o B r g
    g g g g . m m . g g g g`,
  ),
  level(
    'Invader',
    1,
    80,
    `
    b b o . . m m . . o b b
    b . o o . m m . o o . b
    . . g g g g g g g g . .
    . g g r r g g r r g g .
    b g g r ? g g ? r g g b
    b m m m m m m m m m m b
    b . o o b b b b o o . b
    b . o . . . . . . o . b
    . . r r L . . L r r . .`,
  ),
  level(
    'Jellyfish',
    1,
    80,
    `
    g g . m m b b m m . g g
     g . m b b r b b m . g
    . . m b o r r o b m . .
     . m b b b S b b b m .
    . r r g g r r g g r r .
     . o . g . r . g . o .
    . o . g . r r . g . o .
     o . g . r . r . g . o`,
  ),
  level(
    'Owl',
    2,
    70,
    `
    . m m . . g g . . m m .
     . m o o g g g o o m .
    . o b b o g g o b b o .
     o b ? b o r o b ? b o
    . o b b o r r o b b o .
     . m o o B r B o o m .
    . m m g g m m g g m m .
     . m g g m m m g g m .
    . . r r . . . . r r . .`,
  ),
];
