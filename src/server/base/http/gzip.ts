import type { FastifyRequest } from 'fastify';

export function takesGzip({ headers }: FastifyRequest): boolean {
  return /(^|,)\s*(gzip|\*)\s*(,|$|;\s*q=(1|0\.\d*[1-9]))/i.test(headers['accept-encoding'] ?? '');
}
