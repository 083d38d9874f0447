import { parseScenario } from '../rules/reading/parse.ts';
import type { Scenario } from '../rules/scenario.ts';
import { austerlitz } from './austerlitz.ts';
import { jena } from './jena.ts';
import { moscow } from './moscow.ts';
import { twoFronts } from './two-fronts.ts';
import { waterloo } from './waterloo.ts';

/** The tutorial comes first. The history is model-written and approximate. */
export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  tutorial: parseScenario(jena),
  'campaign-1805': parseScenario(austerlitz),
  'campaign-1914': parseScenario(twoFronts),
  'waterloo-1815': parseScenario(waterloo),
  'moscow-1941': parseScenario(moscow),
};
