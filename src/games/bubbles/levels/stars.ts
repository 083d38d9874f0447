// Crowded boards, with five colours or more and little help.
import { builtIn } from '../../../core/language.ts';
import { type Lesson, lesson } from './drawing.ts';

export const STARS: readonly Lesson[] = [
  lesson(
    builtIn('Crescent Moon'),
    builtIn('Nothing new from here on: only less time, and more to clear.'),
    { seconds: 110 },
    `
    b b . . y y y w w . b b
     b . y y y w w . . p b
    . . o y y w . . . p p .
     . o o y w . . . . . S
    . o o y y w . . . . b .
     . o o y y w . . . b b
    . . p o o y y w w . w .
     . . p p o o y y w w .
    . . . . b b p p . . . .`,
  ),
  lesson(
    builtIn('Sailing Boat'),
    builtIn('The whole boat hangs from its mast.'),
    { seconds: 80 },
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
  lesson(
    builtIn('Butterfly'),
    builtIn('A wing for each cannon, and a bomb in each wing.'),
    { cannons: 2, seconds: 60 },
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
  lesson(
    builtIn('Invader'),
    builtIn('Lightning at its feet, and mysteries in its eyes.'),
    { seconds: 80 },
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
  lesson(
    builtIn('Ringed Planet'),
    builtIn('Break the ring at either end, where the lightning is.'),
    { seconds: 100 },
    `
    w w . b o o o b . . w w
    w . . o o r r o o . . w
    . . o o r r r r o o y .
    . . p p p b b p p y y .
    L y y y y w w y y y y L
    . y y p b b b p p p . .
    . . o o r r r r o o . .
    . . . o o b b o o . . .
    . . . . p p p p . . . .`,
  ),
  lesson(
    builtIn('Owl'),
    builtIn('Keep both cannons busy.'),
    { cannons: 2, seconds: 70 },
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
  lesson(
    builtIn('Castle Gate'),
    builtIn('Go in by the gate, and work outwards.'),
    { cannons: 2, seconds: 70 },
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
  lesson(
    builtIn('Honeycomb'),
    builtIn('The bins guard the best shots. Clear them early.'),
    { cannons: 2, seconds: 70 },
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
  lesson(
    builtIn('Dragon'),
    builtIn('The bomb in its jaws opens the way.'),
    { seconds: 70 },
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
  lesson(
    builtIn('Stained Glass'),
    builtIn('Small panes need two shots each, so look for what holds them up.'),
    { seconds: 80 },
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
  lesson(
    builtIn('Kaleidoscope'),
    builtIn('Hardly two alike touch. Build pairs, and wait for rockets.'),
    { cannons: 2, seconds: 80 },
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
  lesson(
    builtIn('Patchwork Quilt'),
    builtIn('Send rockets across the quilt, not straight up.'),
    { seconds: 90 },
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
  lesson(
    builtIn('Catherine Wheel'),
    builtIn('Dig for the bombs at the hub.'),
    { seconds: 90 },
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
  lesson(
    builtIn('Moon Rocket'),
    builtIn('The last one has everything. Light the engines!'),
    { seconds: 80, ceiling: 6 },
    `
    b b p g . r r . g p b b
     b p g . r r r . g p b
    y g g . w w w w . g g y
     y X . w b b b w . X y
    b b . p w b b w p . b b
     g . p p w S w p p . g
    g . r r w g g w r r . g
     . r r y B w B y r r .
    . # . y p X X p y . # .`,
  ),
];
