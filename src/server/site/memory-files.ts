import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { takesGzip } from '../base/http/gzip.ts';

const TEXT_TYPES: Readonly<Record<string, string>> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};
const OTHER_TYPES: Readonly<Record<string, string>> = {
  '.avif': 'image/avif',
  '.gif': 'image/gif',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.mp3': 'audio/mpeg',
  '.ogg': 'audio/ogg',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

/** Each is compressed when it is first asked for. */
const compressed = new WeakMap<Buffer, Buffer>();

export function hasKnownType(name: string): boolean {
  return extname(name) in TEXT_TYPES || extname(name) in OTHER_TYPES;
}

/** Sends a file that is not on disk. Its name must be of a known type. */
export function sendFromMemory(
  request: FastifyRequest,
  reply: FastifyReply,
  name: string,
  content: Buffer,
): FastifyReply {
  const textType = TEXT_TYPES[extname(name)];
  reply.type(textType ? `${textType}; charset=utf-8` : OTHER_TYPES[extname(name)]!);
  if (!textType || !takesGzip(request)) return reply.send(content);
  if (!compressed.has(content)) compressed.set(content, gzipSync(content));
  return reply.header('content-encoding', 'gzip').send(compressed.get(content));
}
