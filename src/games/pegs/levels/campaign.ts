import type { Chapter } from '../../../core/campaign.ts';
import { builtIn } from '../../../core/language.ts';
import type { Scenery } from '../rules/setup.ts';
import { MARKS } from './marks.ts';

/** `lessons` has each level's, in the order of play. */
function chapter(
  name: string,
  scenery: Scenery,
  lessons: Readonly<Record<string, string>>,
): Chapter<Scenery> {
  const stages = Object.entries(lessons).map(([level, teaches]) => ({
    level,
    teaches,
    marks: MARKS[level]!,
  }));
  return { name, scenery, stages };
}

export const CHAPTERS: readonly Chapter<Scenery>[] = [
  chapter(builtIn('The Beach'), 'beach', {
    sunshine: builtIn('Light pegs until you reach the target. Orange ones count double.'),
    'big-fish': builtIn('Green pegs give a blast and a ghost ball, by turns.'),
    starfish: builtIn('Clear every orange peg. A ball in the bucket comes back.'),
    crab: builtIn('Lit pegs go when the shot ends, and open the way to others.'),
    'sailing-boat': builtIn('Blocks never go, so bounce round them.'),
    rainbow: builtIn('Bricks light and score just as pegs do.'),
    parasol: builtIn('A ball that lands high has further to fall.'),
    'message-in-a-bottle': builtIn('Clear a way in first, and then go for the orange pegs.'),
    'palm-tree': builtIn('The walls send a wide shot back into play.'),
    'big-wave': builtIn('Slip the ball inside the curve, and it rides along.'),
    'ice-cream': builtIn('A sloping block steers the ball.'),
    seashell: builtIn('Watch the bucket, and launch when it will be under the ball.'),
    lighthouse: builtIn('A blast reaches through blocks.'),
  }),
  chapter(builtIn('The Forest'), 'forest', {
    toadstool: builtIn('Points are multiplied as the orange pegs go.'),
    owl: builtIn('One blue peg is a bonus, and it moves after every shot.'),
    caterpillar: builtIn('Some pegs move. The aim guide allows for that.'),
    sunflower: builtIn('Wait, and the peg that you want comes round.'),
    spider: builtIn('A swinging peg is slowest at the ends of its swing.'),
    snail: builtIn('Six bricks in a row make a trick shot.'),
    butterfly: builtIn('An orange peg straight off a wall is a trick shot.'),
    'apple-tree': builtIn('A shot of 10,000 points earns a free ball.'),
    windmill: builtIn('A moving brick bats the ball along.'),
    fox: builtIn('A long flight from a peg to an orange one is a trick shot.'),
    fireflies: builtIn('Every shot that you save is worth 5,000 points at the end.'),
  }),
  chapter(builtIn('The Peaks'), 'peaks', {
    snowman: builtIn('Here a green peg makes the aim guide longer for two shots.'),
    'fir-trees': builtIn('Here a green peg splits the ball in two.'),
    igloo: builtIn('Here a green peg makes your next ball burn through bricks.'),
    thundercloud: builtIn('Here a green peg strikes the three nearest orange ones.'),
    snowflake: builtIn('Here every green peg is a blast.'),
    'ski-jump': builtIn('Here every green peg brings the ball back for a second run.'),
    penguin: builtIn('Now you choose the power, before any shot.'),
    'cable-cars': builtIn('A green peg is worth the trouble of getting to it.'),
    stag: builtIn('Ride the antlers, and choose a power for what lies below.'),
    'cuckoo-clock': builtIn('Save lightning for the orange pegs that are hardest to hit.'),
    aurora: builtIn('Drop the ball between two curtains, and it lights both.'),
  }),
  chapter(builtIn('The Reef'), 'reef', {
    pufferfish: builtIn('Bumpers kick the ball away, and never go.'),
    whale: builtIn('Fewer shots now, so make each one light many pegs.'),
    seahorse: builtIn('With so few shots, every catch in the bucket counts.'),
    shoal: builtIn('A bumper can give a falling ball a second chance.'),
    anchor: builtIn('Graze the side of a peg to send the ball across the field.'),
    pearl: builtIn('Get inside the shell, and the pearl does the work.'),
    scallop: builtIn('Go for the orange pegs, which count double.'),
    turtle: builtIn('Take the green pegs while there is plenty round them.'),
    lifebuoy: builtIn('Clear the top to reach the bottom.'),
    'ships-wheel': builtIn('Aim between the spokes.'),
    submarine: builtIn('Come in from the side when the top is shut.'),
    jellyfish: builtIn('Take the hardest orange pegs while others can still bounce you there.'),
    octopus: builtIn('A ghost ball falls twice, so earn it early.'),
    whirlpool: builtIn('Work from the outside in.'),
    sandcastle: builtIn('Use the walls to get behind the blocks.'),
    shark: builtIn('There is no shot to waste.'),
  }),
  chapter(builtIn('Outer Space'), 'space', {
    wormhole: builtIn('A ball that goes into one portal comes out of the other.'),
    rocket: builtIn('A portal low down gives the ball another fall.'),
    'ringed-planet': builtIn('Twin balls can take a side each.'),
    'flying-saucer': builtIn('Wait for the saucer to move aside.'),
    'crescent-moon': builtIn('An orange peg straight out of a portal is a trick shot.'),
    comet: builtIn('Get in beside the bumper, and the ball rattles round.'),
    alien: builtIn('Each portal leads to the one of its own colour.'),
    satellite: builtIn('Wait for the panels to tilt your way.'),
    orrery: builtIn('Each ring keeps its own time.'),
    galaxy: builtIn('The portal under the cannon leads to the very middle.'),
    'black-hole': builtIn('Break in from outside, or break out from within.'),
  }),
];
