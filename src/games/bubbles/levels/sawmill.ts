// The chainsaw: blunt at first, then sharp, and then with the clock.
import { builtIn } from '../../../core/language.ts';
import { type Lesson, lesson } from './drawing.ts';

export const SAWMILL: readonly Lesson[] = [
  lesson(
    builtIn('Log Pile'),
    builtIn('Meet the chainsaw. This one is blunt, and only eats the shot. Fire when it is clear.'),
    { clock: false, chainsaw: 'blunt', recolour: true },
    `
    . r r . o o . g g . r r
     r y r o y o g y g r y
    . r r . o o . g g . r r
     . . g g . r r . o o .
    . . g y g r y r o y o .
     . . g g . r r . o o .`,
  ),
  lesson(
    builtIn('Acorns'),
    builtIn('It is still blunt. The aim guide turns red when a shot would meet it.'),
    { clock: false, chainsaw: 'blunt', recolour: true },
    `
    g g g g r r r r g g g g
     . g . . . g . . . g .
    . r r . . r r . . r r .
     r r r . r r r . r r r
    . o o . . y y . . o o .
     o o o . y y y . o o o
    . o o . . y y . . o o .`,
  ),
  lesson(
    builtIn('Maple Leaf'),
    builtIn('Now it is sharp: a shot that touches it ends the game. There is no clock, so wait.'),
    { clock: false, recolour: true },
    `
    y y . . g g g g . . y y
     y . . . . g . . . . y
    . . r r r o o r r r . .
     r r r o o o o o r r r
    . . r o o y y o o r . .
     . r r . o o o . r r .
    . . . . r r r r . . . .
     . . . . . r . . . . .`,
  ),
  lesson(
    builtIn('Rainbow'),
    builtIn('The clock is back. From now on a loaded bubble keeps its colour, even if none is left.'),
    { seconds: 180 },
    `
    r r o o o b b o o o r r
     r r o o b b b o o r r
    . r r o o b b o o r r .
     . r r o o o o o r r .
    . . r r r r r r r r . .`,
  ),
  lesson(
    builtIn('Sweetheart'),
    builtIn('Aim while the chainsaw passes, and fire just behind it.'),
    { seconds: 150 },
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
  lesson(
    builtIn('Bunting'),
    builtIn('Each cannon meets the chainsaw at a different time. Use the one that is clear.'),
    { cannons: 2, seconds: 120 },
    `
    r r r r b b b b o o o o
     r r r . b b b . o o o
    . r r . . b b . . o o .
     . g . . . g . . . g .
    . g g . . g g . . g g .
     g g g . g g g . g g g`,
  ),
  lesson(
    builtIn('Cherry Bombs'),
    builtIn('Cut the stalks, or set off the bombs.'),
    { seconds: 120 },
    `
    . g g g g g g g g g g .
     . g . . g g g . . g .
    . o o . . o o . . o o .
     . o . . . o . . . o .
    . r r . . b b . . r r .
     r B r . b B b . r B r
    . r r . . b b . . r r .`,
  ),
  lesson(
    builtIn('Thundercloud'),
    builtIn('Reach the lightning, or take the cloud apart from below.'),
    { seconds: 120 },
    `
    . . b b b b b b b b . .
    . b b g g g g g g b b .
    b b g g o o o o g g b b
    b b r r r r r r r r b b
    . o . . o . . o . . o .
    . o . . o . . o . . o .
    . L . . r . . r . . L .`,
  ),
  lesson(
    builtIn('Wishing Star'),
    builtIn('Save the stars for the colour that there is most of.'),
    { seconds: 120 },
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
  lesson(
    builtIn('Surprise Parcels'),
    builtIn('Open the middle parcel first, while there is most for it to hit.'),
    { cannons: 2, seconds: 100 },
    `
    . g g . . b b . . g g .
    . g g . . b b . . g g .
    r r o r . b b . r o r r
    o o ? o . b b . o ? o o
    r r o r . g g . r o r r
    r r o r . ? ? . r o r r`,
  ),
  lesson(
    builtIn('Litter Pickers'),
    builtIn('Empty the bins with the bubbles that you cannot use.'),
    { seconds: 120 },
    `
    g g b b o o o o b b g g
     g b b o o r o o b b g
    g g b b o r r o b b g g
     X r r X g g g X r r X
    . r r . g g g g . r r .
     . X . . X . X . . X .`,
  ),
  lesson(
    builtIn('Stone Bridge'),
    builtIn('The pillars fall when the bridge above them goes.'),
    { seconds: 100 },
    `
    b b b o o o o o o b b b
    b g g g g o o g g g g b
    r r r r r r r r r r r r
    g # # o o b b o o # # g
    g # . . . b b . . . # g
    # # . . . . . . . . # #`,
  ),
  lesson(
    builtIn('Red Fox'),
    builtIn('A flat shot stays longer on the chainsaw’s track. Give it more room.'),
    { seconds: 120 },
    `
    o o . g g g g g g . o o
    o r r . g b b g . r r o
    o r r o o o o o o r r o
    o o o o o r r o o o o o
    o o b b o o o o b b o o
    w w b B o o o o B b w w
    . w w w w o o w w w w .
    . . . w w r r w w . . .
    . . . . . b b . . . . .`,
  ),
];
