import { BadInput } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import type { OpenedModule } from '../../ui/designer.ts';
import { longWork, notify } from '../base/page/notify.ts';
import type { Site } from '../base/site.ts';
import type { EditedLevel } from './edited-level.ts';
import { finishModule, isModule } from './module.tsx';

/** One level goes on to the bench. Several join the player's own, and it resolves to `listed`. */
export async function openInDesigner(
  { workers }: Site,
  edited: EditedLevel,
  file: File,
): Promise<OpenedModule | 'loaded' | 'listed'> {
  const { game, workshop } = edited;
  if (await isModule(game, file)) {
    const read = await longWork(t('Opening…'), (signal) =>
      workers.run((jobs) => jobs.readModule(game.id, file), signal),
    );
    const opened = await finishModule(workshop, read);
    edited.load(opened.level);
    return opened;
  }
  const levels = await longWork(t('Opening…'), (signal) =>
    workers.run((jobs) => jobs.readLevels(game.id, file), signal),
  );
  // A request for a random level is a level too, but there is nothing in it to edit.
  if (workshop.nameOf(levels[0]!) === '') throw new BadInput(t('it holds no design'));
  if (levels.length === 1) {
    edited.load(levels[0]!);
    return 'loaded';
  }
  const added = await edited.addToOwn(levels);
  notifyAdded(added, levels.length);
  return 'listed';
}

export function notifyAdded(added: number, offered: number): void {
  const count = t('Added {added, plural, one {# level} other {# levels}} to yours.', { added });
  notify(added < offered ? `${count} ${t('Already here: {known}.', { known: offered - added })}` : count);
}
