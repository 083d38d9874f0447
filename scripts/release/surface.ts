// All that a program may have been written against: its names, one fact to a line, and the types of the exports.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Command } from 'commander';
import * as z from 'zod/mini';
import manifest from '../../package.json' with { type: 'json' };
import { program } from '../../src/cli/program.ts';
import { gameIds, loadGame, manifests } from '../../src/games/index.ts';
import { SHORT_ADDRESSES } from '../../src/protocol/codes.ts';
import { up } from '../../src/protocol/matches.ts';
import { allPages } from '../../src/web/base/addresses.ts';
import { declarationsIn, readTypes } from './types.ts';

export type Surface = { readonly names: readonly string[]; readonly types: string };

export const NAMES_FILE = 'tests/releases/surface.txt';
export const TYPES_FILE = 'tests/releases/types.txt';

export function pinnedSurface(): Surface {
  return {
    names: readFileSync(NAMES_FILE, 'utf8').split('\n').filter(Boolean),
    types: readFileSync(TYPES_FILE, 'utf8'),
  };
}

/** `address` is that of a server of this build. */
export async function readSurface(address: string): Promise<Surface> {
  const description: Description = await (await fetch(`${address}api/openapi.json`)).json();
  const games = await Promise.all(gameIds.map(loadGame));
  // The description has no place for a socket.
  const socket: Schema = JSON.parse(
    JSON.stringify(z.toJSONSchema(up, { io: 'input', unrepresentable: 'any' })),
  );
  const types = readTypes();
  const names = [
    ...(await valuesOf(manifest.exports)),
    ...games.flatMap(({ id, rules, levels }) => [
      ...rules.map(({ version }) => `game ${id} rules ${version}`),
      ...Object.keys(levels).map((level) => `game ${id} level ${level}`),
    ]),
    ...flagsOf(program, 'command'),
    ...routesOf(description),
    ...fieldsOf(socket, 'socket takes '),
    ...allPages(manifests).map((page) => `page /${page}`),
    ...Object.keys(SHORT_ADDRESSES).map((short) => `page /${short}/CODE`),
  ];
  return { names: [...new Set(names)].toSorted(), types };
}

/** What the first has and the second lacks. Something that has changed is lacking in its old form. */
export function lacking(surface: Surface, other: Surface): string[] {
  const has = new Set(factsOf(other));
  return factsOf(surface).filter((fact) => !has.has(fact));
}

function factsOf({ names, types }: Surface): string[] {
  const lines = [...declarationsIn(types)].flatMap(([name, text]) =>
    text.split('\n').map((line) => `type ${name}: ${line.trim().replace(/,$/, '')}`),
  );
  return [...names, ...lines];
}

/** The types do not tell a class that is exported from one whose type alone is. */
async function valuesOf(entries: Record<string, { types: string; default?: string }>): Promise<string[]> {
  const values = Object.entries(entries).map(async ([path, { default: file }]) => {
    // Node cannot import the card table's styles, so the package test reads that entry.
    if (!file || path === './card-table') return [];
    const module: object = await import(pathToFileURL(resolve(file)).href);
    return Object.keys(module).map((name) => `value ${manifest.name}${path.slice(1)} ${name}`);
  });
  return (await Promise.all(values)).flat();
}

/** As in a usage line, `<…>` must be given and `[…]` may be. What they are called there is not promised. */
function flagsOf(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  return [
    name,
    ...command.registeredArguments.map(({ required, variadic }, index) => {
      const word = `${index + 1}${variadic ? '...' : ''}`;
      return `${name} ${required ? `<${word}>` : `[${word}]`}`;
    }),
    ...command.options.flatMap(({ long, short, envVar, required, mandatory, argChoices = [] }) => [
      `${name} ${long}${required ? ' <value>' : ''}${mandatory ? ' is needed' : ''}`,
      ...(short ? [`${name} ${long} is also ${short}`] : []),
      ...(envVar ? [`${name} ${long} is also $${envVar}`] : []),
      ...argChoices.map((choice) => `${name} ${long} = ${choice}`),
    ]),
    ...command.commands.flatMap((child) => flagsOf(child, name)),
  ];
}

type Schema = {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema;
  readonly items?: Schema;
  readonly prefixItems?: readonly Schema[];
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
};
type Body = { readonly content?: Readonly<Record<string, { readonly schema: Schema }>> };
type Parameter = {
  readonly in: string;
  readonly name: string;
  readonly required: boolean;
  readonly schema: Schema;
};
type Operation = {
  readonly 'x-internal'?: true;
  readonly parameters?: readonly Parameter[];
  readonly requestBody?: Body;
  readonly responses: Readonly<Record<string, Body>>;
};
type Description = { readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>> };

/** A route is written as in the manual: `GET /api/maps/ID`. */
function routesOf({ paths }: Description): string[] {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => {
      if (operation['x-internal']) return [];
      const { parameters = [], requestBody, responses } = operation;
      const route = `route ${method.toUpperCase()} ${path.replaceAll(/\{(\w+)\}/g, (_, name: string) => name.toUpperCase())}`;
      return [
        route,
        ...parameters
          .filter((parameter) => parameter.in === 'query')
          .flatMap(({ name, required, schema }) =>
            fieldsOf(schema, `${route} ?${name}${required ? '' : '?'}`),
          ),
        ...bodyOf(requestBody, `${route} takes `),
        ...Object.entries(responses).flatMap(([status, body]) => bodyOf(body, `${route} ${status} `)),
      ];
    }),
  );
}

function bodyOf(body: Body | undefined, start: string): string[] {
  return Object.values(body?.content ?? {}).flatMap(({ schema }) => fieldsOf(schema, start));
}

/** A line for each type or value that a field may have. A field that may be left out ends in `?`. */
function fieldsOf(schema: Schema, at: string): string[] {
  const { properties = {}, required = [], additionalProperties, items, prefixItems = [] } = schema;
  const values = schema.enum ?? ('const' in schema ? [schema.const] : []);
  const inner = [
    ...values.map((value) => `${at} = ${String(value)}`),
    ...Object.entries(properties).flatMap(([name, field]) =>
      fieldsOf(field, `${at}.${name}${required.includes(name) ? '' : '?'}`),
    ),
    ...(additionalProperties ? fieldsOf(additionalProperties, `${at}.*`) : []),
    ...(items ? fieldsOf(items, `${at}[]`) : []),
    ...prefixItems.flatMap((item, index) => fieldsOf(item, `${at}[${index}]`)),
    ...[...(schema.anyOf ?? []), ...(schema.oneOf ?? [])].flatMap((choice) => fieldsOf(choice, at)),
  ];
  return inner.length > 0 ? inner : [schema.type ?? 'any'].flat().map((type) => `${at}: ${type}`);
}
