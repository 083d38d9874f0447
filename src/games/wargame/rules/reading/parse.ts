import { about, BadInput } from '../../../../core/bad-input.ts';
import { phrase } from '../../../../core/language.ts';
import type { Problem } from './contradictions.ts';
import { parseName } from '../../../../core/design.ts';
import { deepFreeze, isRecord } from '../../../../core/json.ts';
import { parser } from '../../../../core/parser.ts';
import { problemsOf } from './problems.ts';
import type { Scenario, Setup } from '../scenario.ts';
import type { Input, Order } from '../scene.ts';
import {
  answerShape,
  inputTypeShape,
  scenarioShape,
  secretsShape,
  standingShape,
  submissionShape,
} from './schemas.ts';
import { standardRules } from '../standard.ts';

/** A scenario of the right shape, whose parts do not fit together. */
export class Misfit extends BadInput {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super(
      phrase('{field} {fault}', { field: `"${problem.path.join('.')}"`, fault: problem.message }),
      problem.path,
    );
    this.problem = problem;
  }
}

const parseShape = parser(scenarioShape);
const parseSecrets = parser(secretsShape);
const parseInputType = parser(inputTypeShape);
const parseAnswer = parser(answerShape);
const parseStanding = parser(standingShape);
const parseSubmission = parser(submissionShape);

/** These are frozen, so they need no second check, and their games share one ground. */
const sound = new WeakMap<object, Scenario>();

/** Fills in what may be left out. Throws `BadInput` that names the first field at fault. */
export function parseScenario(raw: unknown): Scenario {
  const known = isRecord(raw) && sound.get(raw);
  if (known) return known;
  const { name, rules, map, source, ...rest } = parseShape(raw);
  const scenario = {
    name: parseName(name),
    ...rest,
    rules: { ...standardRules(map), ...rules },
    map,
    ...(source && { source }),
  };
  const [problem] = problemsOf(scenario);
  if (problem) throw new Misfit(problem);
  sound.set(scenario, scenario);
  return deepFreeze(scenario);
}

export function parseSetup(raw: unknown): Setup {
  const { scenario, ...secrets } = parseSecrets(raw);
  try {
    return { ...secrets, scenario: parseScenario(scenario) };
  } catch (error) {
    throw about(phrase('scenario'), ['scenario'], error);
  }
}

export function parseInput(raw: unknown): Input {
  const { type } = parseInputType(raw);
  if (type === 'answer') return parseAnswer(raw);
  if (type === 'standing') return parseStanding(raw);
  if (type !== 'orders') return { type };
  const submission = parseSubmission(raw);
  return { ...submission, orders: submission.orders.map(plainOrder) };
}

/** Orders that mean the same are written the same. */
export function plainOrder({ unit, path, rail, attack, also, exit, place, restore }: LooseOrder): Order {
  return {
    unit,
    ...(path?.length ? { path, ...(rail && { rail }) } : {}),
    ...(attack && { attack, ...(also?.length ? { also } : {}) }),
    ...(exit && { exit }),
    ...(place && { place }),
    ...(restore && { restore }),
  };
}

type LooseOrder = Pick<Order, 'unit'> & { readonly [Field in keyof Order]?: Order[Field] | null | undefined };
