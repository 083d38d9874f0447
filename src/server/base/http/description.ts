// The OpenAPI description. Few servers are ever asked for it, so its libraries are loaded only then.
import swagger from '@fastify/swagger';
import fastify, { type RouteOptions } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import type { Settings } from '../club.ts';
import { SCHEMAS } from './schemas.ts';

/** The plugin describes only routes that are added after it, so they are added again, to an app that never listens. */
export async function describeRoutes(
  routes: readonly RouteOptions[],
  { basePath, version }: Settings,
): Promise<unknown> {
  const app = fastify({ schemaController: SCHEMAS, exposeHeadRoutes: false });
  const bearer = { type: 'http', scheme: 'bearer' } as const;
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Pastimery', version, description: 'A failure is answered with {"message"}.' },
      tags: [{ name: 'internal', description: 'For Pastimery’s own use. Any release may change these.' }],
      servers: basePath === '/' ? [] : [{ url: basePath.slice(0, -1) }],
      components: { securitySchemes: { player: bearer, operator: bearer, mapKey: bearer } },
    },
    transform: jsonSchemaTransform,
  });
  for (const { method, url, schema = {}, handler } of routes) app.route({ method, url, schema, handler });
  await app.ready();
  return app.swagger();
}
