// Another program's file that holds a whole level with its pictures. A worker reads it, and the page finishes it.
import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../core/contract.ts';
import { t } from '../../core/language.ts';
import type { OpenedModule, Workshop } from '../../ui/designer.ts';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { longWork } from '../base/page/notify.ts';
import { Preview } from '../play/levels/preview.tsx';
import './module.css';

/** A level's own file is never a zip. */
export async function isModule({ modules }: Game, file: File): Promise<boolean> {
  return modules !== undefined && (modules.names.test(file.name) || (await file.slice(0, 2).text()) === 'PK');
}

/** Its pictures are kept on this device. */
export function finishModule(workshop: Workshop, read: unknown): Promise<OpenedModule> {
  return longWork(t('Drawing its pictures…'), async (cancelled) => {
    const opened = await workshop.finishModule!(read, cancelled);
    await (await import('../base/pictures/database.ts')).keepPictures(opened.pictures);
    cancelled.throwIfAborted();
    return opened;
  });
}

type Props = {
  readonly workshop: Workshop;
  readonly opened: OpenedModule;
  readonly onClose: () => void;
  /** Its buttons. */
  readonly children: ComponentChildren;
};

export function ModuleReport({ workshop, opened: { level, warnings }, onClose, children }: Props): VNode {
  return (
    <Dialog title={t('The module is open')} onClose={onClose}>
      <div class="module-head">
        <Preview workshop={workshop} level={level} width={110} />
        <p class="user-text">
          <strong>{workshop.nameOf(level)}</strong> <small>{workshop.detailOf?.(level)}</small>
        </p>
      </div>
      {warnings.length === 0 ? (
        <p>{t('Nothing was left out.')}</p>
      ) : (
        <>
          <h3>{t('What was left out')}</h3>
          <ul class="module-left-out user-text" aria-label={t('Left out')} tabIndex={0}>
            {warnings.map((warning) => (
              <li key={warning}>{warning}</li>
            ))}
          </ul>
        </>
      )}
      <div class="buttons">{children}</div>
    </Dialog>
  );
}
