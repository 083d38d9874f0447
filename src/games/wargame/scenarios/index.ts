import { parseScenario } from '../rules/parse.ts';
import type { Scenario } from '../rules/scenario.ts';
import { jena } from './jena.ts';

/** The tutorial comes first. */
export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  tutorial: parseScenario(jena),
};
