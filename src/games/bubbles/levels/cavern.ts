// The ceiling that comes down, alone and then with all the rest.
import { builtIn } from '../../../core/language.ts';
import { type Lesson, lesson } from './drawing.ts';

const CALM = { clock: false, chainsaw: false } as const;

export const CAVERN: readonly Lesson[] = [
  lesson(
    builtIn('Stalactites'),
    builtIn('Here the ceiling comes down a row after every 5 shots. Count them, and waste none.'),
    { ...CALM, ceiling: 5 },
    `
    b b b b p p p p b b b b
     w w w . b b b . w w w
    . w w . . b b . . w w .
     . p . . . w . . . p .
    . p p . . w w . . p p .
     . b . . . p . . . b .
    . . . . . p p . . . . .`,
  ),
  lesson(
    builtIn('Bat'),
    builtIn('Whatever hangs lowest reaches the line first. Start with the claws.'),
    { ...CALM, ceiling: 4 },
    `
    p p . . b . . b . . p p
    p p p . b b b b . p p p
    p w p p y b b y p p w p
    p w w p b b b b p w w p
    p p w w b y y b w w p p
    p . p p . b b . p p . p
    y . . y . . . . y . . y`,
  ),
  lesson(
    builtIn('Geode'),
    builtIn('Crack the crust, and the crystals inside go quickly.'),
    { ...CALM, ceiling: 4 },
    `
    g g . o o o o o o . g g
     g . o b b b b b o . g
    . . o b p p p p b o . .
     . o b p w S w p b o .
    . . g b p p p p b g . .
     . . g b b b b b g . .
    . . . o o g g o o . . .`,
  ),
  lesson(
    builtIn('Chandelier'),
    builtIn('One thread holds it all. Bounce a shot in behind before the ceiling gets you.'),
    { ...CALM, ceiling: 5, rockets: false },
    `
    . . . . . y y . . . . .
     . . . . . y . . . . .
    . . . . . y y . . . . .
     . . b b w p w b b . .
    . p p w b b b b w p p .
     . w . p . w . p . w .
    . b . . p . . p . . b .
     . b . . . . . . . b .`,
  ),
  lesson(
    builtIn('Narrow Shaft'),
    builtIn('One shot at a time here, and a cannon left for ten seconds fires by itself.'),
    { ...CALM, ceiling: 7, rockets: false, hurry: true },
    `
    g g b b b b g g
     g p p b p p g
    y y p . . p y y
     y b . . . b y
    g b b . . b b g
     g g . . . g g
    . y y . . y y .`,
  ),
  lesson(
    builtIn('Mine Cart'),
    builtIn('The ceiling and the clock together. The dynamite saves you both shots and time.'),
    { seconds: 150, chainsaw: false, ceiling: 5 },
    `
    b b b . y y y y . b b b
    b . . y y w w y y . . b
    . . y w w y y w w y . .
    . r r r r r r r r r r .
    . r b b B r r B b b r .
    . . r b b r r b b r . .
    . . w w . . . . w w . .
    . . w B . . . . B w . .`,
  ),
  lesson(
    builtIn('Horseshoe'),
    builtIn('The ceiling rests, and the chainsaw is back. Shoot up the middle.'),
    { seconds: 140 },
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
  lesson(
    builtIn('Short Fuse'),
    builtIn('Find a way in to the fuse.'),
    { cannons: 2, seconds: 70 },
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
  lesson(
    builtIn('Glow-worms'),
    builtIn('Both cannons’ shots bring the ceiling down, so take turns with care.'),
    { cannons: 2, seconds: 110, chainsaw: false, ceiling: 7 },
    `
    p p b b p p p p b b p p
     p b b g p w p g b b p
    w . g g . w w . g g . w
     w . w . . g . . w . w
    g . w . . g g . . w . g
     y . y . . y . . y . y
    y . y y . y y . y y . y`,
  ),
  lesson(
    builtIn('Toadstool'),
    builtIn('Work up the stalk, and the ground falls with it.'),
    { seconds: 90 },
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
  lesson(
    builtIn('Cave Painting'),
    builtIn('The ceiling and the chainsaw, with no clock. Time is free, but shots are not.'),
    { clock: false, ceiling: 3 },
    `
    y y . w w . . w w . y y
    y . . w . . . . w . . y
    . . . w w r r w w . . .
    . o o . r r r r . o o .
    . o o r b r r b r o o .
    . . . r r r r r r . . .
    . . . . o y y o . . . .
    . . . . o b b o . . . .`,
  ),
  lesson(
    builtIn('Jellyfish'),
    builtIn('Cut the tentacles high up.'),
    { seconds: 80 },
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
  lesson(
    builtIn('Crystal Crown'),
    builtIn('Ceiling, clock and chainsaw. Every jewel is a power, so use them.'),
    { seconds: 110, ceiling: 7 },
    `
    w w . p p w w p p . w w
     y . . . y w y . . . y
    y y . . y y y y . . y y
     y b b . y r y . b b y
    y p B b y r r y b B p y
     y p p y r S r y p p y
    w w b b w w w w b b w w
     . r r . p ? p . r r .`,
  ),
];
