// All that a program may have been written against, one name to a line.
import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { program } from '../../src/cli/program.ts';
import { gameIds, loadGame, manifests } from '../../src/games/index.ts';
import { SHORT_ADDRESSES } from '../../src/protocol/codes.ts';
import { allPages } from '../../src/web/base/addresses.ts';
import { exportsOf } from './exports.ts';

export const SURFACE_FILE = 'tests/releases/surface.txt';

export function pinnedSurface(): string[] {
  return readFileSync(SURFACE_FILE, 'utf8').split('\n').filter(Boolean);
}

/** `address` is that of a server of this build. */
export async function readSurface(address: string): Promise<string[]> {
  const description: Description = await (await fetch(`${address}api/openapi.json`)).json();
  const games = await Promise.all(gameIds.map(loadGame));
  const lines = [
    ...exportsOf(manifest.name, manifest.exports),
    ...games.flatMap(({ id, rules, levels }) => [
      ...rules.map(({ version }) => `game ${id} rules ${version}`),
      ...Object.keys(levels).map((level) => `game ${id} level ${level}`),
    ]),
    ...flagsOf(program, 'command'),
    ...routesOf(description),
    ...allPages(manifests).map((page) => `page /${page}`),
    ...Object.keys(SHORT_ADDRESSES).map((short) => `page /${short}/{code}`),
  ];
  return [...new Set(lines)].toSorted();
}

function flagsOf(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  return [
    name,
    ...command.registeredArguments.map((_, index) => `${name} argument ${index + 1}`),
    ...command.options
      .flatMap(({ long, short, envVar, argChoices = [] }) => [
        long,
        short,
        envVar && `$${envVar}`,
        ...argChoices.map((choice) => `${long} ${choice}`),
      ])
      .flatMap((flag) => (flag ? `${name} ${flag}` : [])),
    ...command.commands.flatMap((child) => flagsOf(child, name)),
  ];
}

type Schema = {
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly items?: Schema;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly enum?: readonly string[];
};
type Body = { readonly content?: Readonly<Record<string, { readonly schema: Schema }>> };
type Operation = {
  readonly parameters?: readonly { readonly in: string; readonly name: string }[];
  readonly requestBody?: Body;
  readonly responses: Readonly<Record<string, Body>>;
};
type Description = { readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>> };

function routesOf({ paths }: Description): string[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters = [], requestBody, responses }]) => {
      const route = `route ${path} ${method.toUpperCase()}`;
      return [
        route,
        ...parameters.flatMap((parameter) => (parameter.in === 'query' ? `${route} ?${parameter.name}` : [])),
        ...bodyOf(requestBody, `${route} takes `),
        ...Object.entries(responses).flatMap(([status, body]) => bodyOf(body, `${route} ${status} `)),
      ];
    }),
  );
}

function bodyOf(body: Body | undefined, start: string): string[] {
  return Object.values(body?.content ?? {}).flatMap(({ schema }) => fieldsOf(schema, start));
}

function fieldsOf({ properties = {}, items, anyOf = [], oneOf = [], ...rest }: Schema, at: string): string[] {
  return [
    ...(rest.enum ?? []).map((value) => `${at} = ${value}`),
    ...Object.entries(properties).flatMap(([name, field]) => [
      `${at}.${name}`,
      ...fieldsOf(field, `${at}.${name}`),
    ]),
    ...[...anyOf, ...oneOf].flatMap((choice) => fieldsOf(choice, at)),
    ...(items ? fieldsOf(items, `${at}[]`) : []),
  ];
}
