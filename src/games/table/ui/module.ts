import type { OpenedModule } from '../../../ui/designer.ts';
import { finishModule } from '../formats/vassal/finish.ts';
import type { ReadModule } from '../formats/vassal/read.ts';
import type { Table } from '../rules/table.ts';
import { pageEasel } from './easel.ts';

export async function finishInPage(read: ReadModule, cancelled: AbortSignal): Promise<OpenedModule<Table>> {
  const { table, ...rest } = await finishModule(
    read,
    () => Promise.resolve(pageEasel),
    () => cancelled.throwIfAborted(),
  );
  return { level: table, ...rest };
}
