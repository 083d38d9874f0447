import { readJsonFile } from '../../core/files/json.ts';
import { parser } from '../../core/parser.ts';
import { changes } from '../../protocol/players.ts';

/** As it came, but with the body as text, which is how it is stored. */
export type Change = {
  readonly kind: string;
  readonly key: string;
  readonly after: number;
  readonly body: string | null;
};

const parseChanges = parser(changes);

declare module '../base/work/thread.ts' {
  interface Jobs extends ReturnType<typeof playerJobs> {}
}

export function playerJobs(): { readChanges(bytes: Uint8Array): Promise<Change[]> } {
  return {
    readChanges: (bytes) =>
      readJsonFile(bytes, (raw) =>
        parseChanges(raw).changes.map(({ body, ...change }) => ({
          ...change,
          body: body === null ? null : JSON.stringify(body),
        })),
      ),
  };
}
