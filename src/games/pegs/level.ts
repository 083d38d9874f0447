import * as z from 'zod/mini';
import { digest } from '../../core/digest.ts';
import { parser } from '../../core/parser.ts';
import { type Design, DIFFICULTIES, type Difficulty, parseDesign, type Setup } from './rules/setup.ts';

/** A design, or a request for a new one from the generator. */
export type Level = Design | { readonly generate: Difficulty };

const parseRequest = parser(z.object({ generate: z.enum(DIFFICULTIES) }));

export function parseLevel(raw: unknown): Level {
  return typeof raw === 'object' && raw !== null && 'generate' in raw ? parseRequest(raw) : parseDesign(raw);
}

export function designOf({ name, shots, goal, objects }: Setup): Design {
  return { name, shots, goal, objects };
}

export function levelOf(setup: Setup): Level {
  return setup.generated ? { generate: setup.generated } : designOf(setup);
}

/** A design has a table of its own, which any change to it leaves behind: `1a2b3c4d5e6f Sunrise`, or `generated easy`. */
export function tableOf({ name, shots, goal, objects, generated }: Setup): string {
  return generated ? `generated ${generated}` : `${digest([shots, goal, objects]).slice(0, 12)} ${name}`;
}
