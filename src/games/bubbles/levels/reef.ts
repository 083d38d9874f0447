// The specials, one at a time, and then the clock.
import { builtIn } from '../../../core/language.ts';
import { type Lesson, lesson } from './drawing.ts';

const CALM = { clock: false, chainsaw: false, recolour: true } as const;

export const REEF: readonly Lesson[] = [
  lesson(
    builtIn('Pufferfish'),
    builtIn('Land any bubble beside a bomb, and it blows away all its neighbours.'),
    CALM,
    `
    b b b . b b b b . b b b
     b . . o y y y o . . b
    . . o y y o o y y o . .
     . o y g B o B g y o .
    . . o y g o o g y o . .
     . . o o y y y o o . .
    . . . B . o o . B . . .`,
  ),
  lesson(
    builtIn('Electric Eel'),
    builtIn('Lightning clears its whole row, and all that hung from the row falls.'),
    CALM,
    `
    b b b g g g b b b g g g
    b b . . . . . . . . g g
    L y y g g y y g g y y L
    . . . . . . . . . . g g
    . r r y y r r y y r r g
    . r . . . . . . . . . .
    . g g y y g g y y g g L`,
  ),
  lesson(
    builtIn('Sea Star'),
    builtIn('A star removes every bubble of the colour that hits it. Choose that colour well.'),
    CALM,
    `
    b b . g g o o g g . b b
     b . . . o o o . . . b
    . y o o o r r o o o y .
     . y o o r S r o o y .
    . . . o o r r o o . . .
     . . o o g . g o o . .
    . . S y . . . . y S . .`,
  ),
  lesson(
    builtIn('Anchor Chain'),
    builtIn('Powers set off the powers beside them. Light one end of the chain.'),
    CALM,
    `
    b b g g . w w . g g b b
    . b . . w r r w . . b .
    . . . y w B B w y . . .
    . . . . . B B . . . . .
    . g . . . B B . . . g .
    g g r . . B B . . r g g
    . r r w . B B . w r r .
    . . w w y B B y w w . .
    . . . . y y y y . . . .`,
  ),
  lesson(
    builtIn('Oyster Bed'),
    builtIn('A mystery turns out to be a bomb, lightning or a star. Hit it and see.'),
    CALM,
    `
    g g g b b b b b b g g g
     p p p . w w w . p p p
    p w w p w p p w p w w p
     w ? w . p ? p . w ? w
    . b b . . g g . . b b .`,
  ),
  lesson(
    builtIn('Hermit Crab'),
    builtIn('A bin swallows the shot that lands beside it, and goes too. Feed it a spare colour.'),
    CALM,
    `
    b b b . y y y y . b b b
    b . . y p p p p y . . b
    . . y p p y y p p y . .
    . . y p y p p y p y . .
    . r r r r r r r r r r .
    r r . r b r r b r . r r
    X . . . X . . X . . . X`,
  ),
  lesson(
    builtIn('Sunken Temple'),
    builtIn('Indestructible bubbles never pop, and may stay. Go round them, or make them fall.'),
    CALM,
    `
    b b g g y y y y g g b b
    . g g y y r r y y g g .
    g y y y r r r r y y y g
    . # . b b . . b b . # .
    . # . b b . . b b . # .
    . # . g g . . g g . # .
    . # . # # . . # # . # .`,
  ),
  lesson(
    builtIn('Seahorse'),
    builtIn('A magnet is only one more colour. With five, make every shot count.'),
    CALM,
    `
    g g b . m m m . . b g g
    g . . o o o m m . . . g
    g o o o b o o m . . . g
    g . . . y o o m . . . g
    b . . y y o o m m . . b
    b . . y y o o m . . . b
    . . . . y o o . . . . .
    . . m . . o o . . . . .
    . . m m m o o . . . . .`,
  ),
  lesson(
    builtIn('Turning Tide'),
    builtIn('Now there is a clock. It starts with your first shot, and time left over scores.'),
    { seconds: 180, chainsaw: false, strays: false, recolour: true },
    `
    b b g g b b g g b b g g
     b b g g b b g g b b g
    g b b g g b b g g b b g
     w w b w w b w w b w w
    . w w . w w . w w . w w
     . y y . y y . y y . y`,
  ),
  lesson(
    builtIn('Bubbling Clam'),
    builtIn('With the clock, a stray bubble joins the board every 20 seconds. Keep moving.'),
    { seconds: 180, chainsaw: false, recolour: true },
    `
    b b . p p r r p p . b b
     b . r p p w p p r . b
    . p r r p w w p r r p .
     . p p r r w r r p p .
    . . . p p . . p p . . .
     . . . b w S w b . . .`,
  ),
  lesson(
    builtIn('Clownfish'),
    builtIn('Two cannons, one clock. Shots that meet in the air bounce off each other.'),
    { cannons: 2, seconds: 140, chainsaw: false, recolour: true },
    `
    g g . . b b b b . . g g
    g . . . o w w o . . . g
    o . . o o w w o o w . .
    o w . o o w w o o w o .
    o w w o o w w o o w B o
    o w . o o w w o o w o o
    o . . o o w w o o w . .
    . . . . b b . b b . . .`,
  ),
  lesson(
    builtIn('Octopus'),
    builtIn('Look for the one shot that brings down the most.'),
    { seconds: 160, chainsaw: false, recolour: true },
    `
    b b g . p p p p . g b b
     b g . p p p p p . g b
    . . . p w p p w p . . .
     . . p w b p b w p . .
    . . r r r B B r r r . .
     . r r . g . g . r r .
    . r . . g . . g . . r .
     w w . w w . w w . w w
    ? . . . . . . . . . . ?`,
  ),
];
