// Aiming, matching and dropping, with all the time in the world.
import { builtIn } from '../../../core/language.ts';
import { type Lesson, lesson } from './drawing.ts';

const CALM = { clock: false, chainsaw: false, recolour: true } as const;
const PLAIN = { ...CALM, rockets: false } as const;

export const MEADOW: readonly Lesson[] = [
  lesson(
    builtIn('Little Flags'),
    builtIn('Fire at bubbles of the same colour. Three or more that touch will pop.'),
    PLAIN,
    `
    r r r r b b b b r r r r
     r r r . b b b . r r r
    . r r . . b b . . r r .
     . b . . . r . . . b .
    . b b . . r r . . b b .
     b b b . r r r . b b b`,
  ),
  lesson(
    builtIn('Sunrise'),
    builtIn('The small bubble beside the cannon comes next, so you can plan for it.'),
    PLAIN,
    `
    b b b y y y y y y b b b
     b b r y y y y y r b b
    . b b r y y y y r b b .
     . . r r r y r r r . .
    . . r . . r r . . r . .`,
  ),
  lesson(
    builtIn('Apple Branch'),
    builtIn('Pop a stalk, and all that hangs from it falls. Falling bubbles score more.'),
    PLAIN,
    `
    . g g g . g g . g g g .
     . g . . . g . . . g .
    . g g . . g g . . g g .
     . g . . r y r . . g .
    . r y . . r r . . y r .
     r y r . . . . . r y r
    . r r . . . . . . r r .`,
  ),
  lesson(
    builtIn('Tulips'),
    builtIn('No match? Put the bubble beside one of its colour, and finish the three later.'),
    PLAIN,
    `
    r . r . y . . y . b . b
    r . r . y . . y . b . b
    r r r . y y y y . b b b
    r y r . y b b y . b r b
    . g . . . g g . . . g .
    . g b . . g g . . y g .
    y g . . r g g r . . g r`,
  ),
  lesson(
    builtIn('Kite'),
    builtIn('Bounce a shot off a wall to reach the string behind the kite.'),
    PLAIN,
    `
    y y y . . g g . . y y y
     y y . . . g . . . y y
    . . . . . r b . . . . .
     . . . . r y b . . . .
    . . . . r r b b . . . .
     . . . b b y r r . . .
    . . . . b b r r . . . .
     . . . . b y r . . . .
    . . . . . g g . . . . .`,
  ),
  lesson(
    builtIn('Ladybird'),
    builtIn('On a square grid, bubbles that meet only at a corner do not touch.'),
    PLAIN,
    `
    g g g g . b b . g g g g
    . g g . b b b b . g g .
    . . . r r r r r r . . .
    . . r b b r r b b r . .
    . . r b b r r b b r . .
    . . r r r r r r r r . .
    . . . r r b b r r . . .`,
  ),
  lesson(
    builtIn('Bumblebee'),
    builtIn('Every shot costs 300 points. Fewer shots earn more stars.'),
    PLAIN,
    `
    . . w w w . . w w w . .
     . . w w . . . w w . .
    . . . w w . . w w . . .
     . . y b b y y b b y .
    . y y b b y y b b y r .
     r y y b b y y b b r r
    . . y b b y y b b y . .`,
  ),
  lesson(
    builtIn('Wisteria'),
    builtIn('A bubble that stays below the dotted line ends the game. Clear the low ones first.'),
    PLAIN,
    `
    g g g w w g g w w g g g
     g g . . g g g . . g g
    p p . . . p p . . . p p
     p p . . p p p . . p p
    w w . . . w w . . . w w
     w . . . . w . . . . w
    p p . . . p p . . . p p
     p . . . . p . . . . p
    . . . . . w w . . . . .`,
  ),
  lesson(
    builtIn('Haystack'),
    builtIn('Now and then you get a rocket. It knocks down everything in its path.'),
    CALM,
    `
    b b b b b y y b b b b b
     b b . y y y y y . b b
    . . . r r r r r r . . .
     . . y y y g y y y . .
    . . y y y g g y y y . .
     . r r r r r r r r r .
    . g g . g g g g . g g .`,
  ),
  lesson(
    builtIn('Two Snails'),
    builtIn('Two cannons share this board. Work both, or bring a friend or the computer.'),
    { ...CALM, cannons: 2 },
    `
    . r r r r . . b b b b .
    r y y y r . . b y y y b
    r y b y r . . b y r y b
    r y b b r . . b r r y b
    r y y y y . . y y y y b
    g g g g g . . g g g g g
    g . g . . . . . . g . g`,
  ),
  lesson(
    builtIn('Birdhouse'),
    builtIn('A shot fits through a gap of one bubble. Try the door.'),
    CALM,
    `
    g g g . . r r . . g g g
     g . . . r b r . . . g
    g . . r r b b r r . . g
     . . r r y y y r r . .
    . . r r y . . y r r . .
     . . b b . . . b b . .
    . . . g b . . b g . . .
     . . . y y . y y . . .`,
  ),
  lesson(
    builtIn('Windmill'),
    builtIn('A colour that has left the board stops coming. Get rid of one at a time.'),
    CALM,
    `
    r r . b b b b b b . y y
    r r r . . b b . . y y y
    . r r r . w w . y y y .
    . . r r r w w y y y . .
    . . . . w b b w . . . .
    . . y y y w w r r r . .
    . y y y . b b . r r r .
    y y y . b b b b . r r r`,
  ),
];
