import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { parser } from '../../core/parser.ts';
import { SHORT_ADDRESSES, tidyCode } from '../../protocol/codes.ts';
import { sendFromMemory } from './memory-files.ts';

/** The built site, as found on disk when the server starts. */
export type Site = {
  readonly folder: string;
  readonly files: ReadonlySet<string>;
  /** Those of the files that are held in memory instead, for games from other packages. */
  readonly added?: ReadonlyMap<string, Buffer>;
  readonly homePage: string;
  readonly bootScript: string;
};

export async function readSite(folder: string): Promise<Site> {
  const homePage = await readFile(join(folder, 'index.html'), 'utf8').catch((cause: unknown) => {
    throw new Error(`there is no built site in ${folder}. Run "npm run build"`, { cause });
  });
  const names = await readdir(folder, { recursive: true });
  return {
    folder,
    // Every file has an extension, and no folder has.
    files: new Set(
      names.filter((name) => /\.(?!br$|gz$)\w+$/.test(name)).map((name) => name.replaceAll(sep, '/')),
    ),
    homePage,
    bootScript: /<script>([^]*?)<\/script>/.exec(homePage)?.[1] ?? '',
  };
}

const parsePath = parser(z.object({ '*': z.string() }));

/** Files under assets/ have their content's hash in their name. All others must be checked on each use. */
function cacheControl(file: string): string {
  return file.startsWith('assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
}

/** Serves only the files that the site is known to hold. `basePath` starts and ends with a slash. */
export async function serveSite(app: FastifyInstance, site: Site, basePath: string): Promise<void> {
  await app.register(fastifyStatic, {
    root: site.folder,
    serve: false,
    preCompressed: true,
    cacheControl: false,
  });

  const page = { schema: { hide: true } };
  const fileFor = ({ params }: FastifyRequest): string | undefined => {
    const path = parsePath(params)['*'];
    return [path, `${path}.html`, `${path}index.html`].find((name) => site.files.has(name));
  };
  // A first visit fetches some hundreds of files, to keep for playing offline.
  const config = { isUncounted: (request: FastifyRequest): boolean => fileFor(request) !== undefined };
  app.get(`${basePath}*`, { ...page, config }, (request, reply) => {
    const file = fileFor(request);
    if (file === undefined) return reply.callNotFound();
    reply.header('cache-control', cacheControl(file)).header('vary', 'accept-encoding');
    const content = site.added?.get(file);
    return content ? sendFromMemory(request, reply, file, content) : reply.sendFile(file);
  });
  if (basePath !== '/') {
    for (const path of ['/', basePath.slice(0, -1)])
      app.get(path, page, (_request, reply) => reply.redirect(basePath));
  }
  // Short addresses to pass on. Every page is a file, so the code moves into the fragment.
  for (const [short, long] of Object.entries(SHORT_ADDRESSES)) {
    app.get<{ Params: { code: string } }>(`${basePath}${short}/:code`, page, ({ params }, reply) =>
      reply.redirect(`${basePath}${long}=${encodeURIComponent(tidyCode(params.code))}`),
    );
  }

  // The app itself says that there is no such page. It cannot work out its base from an unknown address.
  const lostPage = site.homePage.replace('<html', `<html data-base="${basePath}"`);
  app.setNotFoundHandler((request, reply) => {
    const wantsPage = request.headers.accept?.includes('text/html') && request.url.startsWith(basePath);
    reply.code(404).header('cache-control', 'no-store');
    return wantsPage
      ? reply.type('text/html; charset=utf-8').send(lostPage)
      : reply.send({ message: 'Not found' });
  });
}
