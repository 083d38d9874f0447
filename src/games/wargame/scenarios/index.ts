import { parseScenario } from '../rules/parse.ts';
import type { Scenario } from '../rules/scenario.ts';
import { austerlitz } from './austerlitz.ts';
import { jena } from './jena.ts';
import { twoFronts } from './two-fronts.ts';

/** The tutorial comes first. The history is model-written and approximate. */
export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  tutorial: parseScenario(jena),
  'campaign-1805': parseScenario(austerlitz),
  'campaign-1914': parseScenario(twoFronts),
};
