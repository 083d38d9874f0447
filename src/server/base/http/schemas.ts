import type { FastifySchemaCompiler, FastifyServerOptions } from 'fastify';
import type * as z from 'zod/mini';
import { phraseOf } from '../../../core/bad-input.ts';
import { parser } from '../../../core/parser.ts';
import { Refused } from '../refused.ts';

const validatorFor: FastifySchemaCompiler<z.ZodMiniType> = ({ schema }) => {
  const parse = parser(schema);
  return (data) => {
    try {
      return { value: Buffer.isBuffer(data) ? data : parse(data) };
    } catch (error) {
      return { error: new Refused(400, phraseOf(error)) };
    }
  };
};

/** What Fastify does with a route's schemas. Given these at the start, it never loads its own compilers. */
export const SCHEMAS: NonNullable<FastifyServerOptions['schemaController']> = {
  compilersFactory: {
    // @ts-expect-error -- Fastify types this as a factory of Ajv's compilers, but takes any.
    buildValidator: () => validatorFor,
    // TypeScript has checked answers against their schemas already.
    buildSerializer: () => () => (data) => JSON.stringify(data),
  },
};
