// Invented names. Each tongue joins its own parts, so that the towns of one region sound alike.
import type { Below } from '../../../core/random.ts';

const TONGUES = [
  [
    'Ald Ash Black Bram Cold Crow Dun Elm Fair Fern Hart Haw Ketter Lang Marl Nether Oak Raven Stan Thorn Wend Whit',
    '- - - en ing er',
    'bury by combe cote dale field ford gate ham holt ley low stead stow ton wick worth',
  ],
  [
    'Al Bel Cal Cas Cor Est Fal Lor Mar Mir Mon Or Pal Ros Sal Ser Tar Tor Val Ver',
    '- - av ed ell en ic or',
    'a ano ara ena ia ino ola ona osa ura ento essa',
  ],
  [
    'Arn Bjar Dal Eik Fager Grim Hald Hvit Isa Kald Lang Nord Rav Sand Skar Sol Tor Ulf Var',
    '- - - e s a',
    'borg dal fors heim holm lund mark nes rud stad tun vang vik',
  ],
  [
    'Bel Bor Brez Dob Dra Gor Jas Kam Kras Lub Mal Mir Rad Slav Star Tver Vel Vol Zar Zel',
    '- - an en il om',
    'ava ets ica in ino ovo ov nik sk ograd opol',
  ],
].map((parts) => parts.map((words) => words.split(' ').map((word) => word.replace('-', ''))));

export const TONGUE_COUNT = TONGUES.length;

/** Never gives a name twice. */
export function namer(below: Below): (tongue: number) => string {
  const taken = new Set<string>();
  return (tongue) => {
    for (let tries = 0; ; tries++) {
      // A tongue that is running out borrows from the next.
      const parts = TONGUES[(tongue + (tries >> 4)) % TONGUE_COUNT]!.map(
        (words) => words[below(words.length)],
      );
      const name = parts.join('').replaceAll(/(.)\1\1/g, '$1$1');
      if (taken.has(name)) continue;
      taken.add(name);
      return name;
    }
  };
}
