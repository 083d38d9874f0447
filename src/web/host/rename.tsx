import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { Person } from '../../protocol/fields.ts';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { ask } from '../base/client/api.ts';
import { FieldForm } from '../base/client/field-form.tsx';
import { keepProfile, profile } from '../base/client/profile.ts';
import { askHostAgain } from '../base/host.ts';
import { notify } from '../base/page/notify.ts';

type Props = {
  readonly player: Person;
  readonly onDone: () => void;
  readonly onClose: () => void;
  /** What else can be done for them. */
  readonly children?: ComponentChildren;
};

export function RenameDialog({ player, onDone, onClose, children }: Props): VNode {
  async function rename(typed: string): Promise<void> {
    const { id, name } = await ask<Person>('PATCH', `host/players/${player.id}`, { name: typed });
    const own = profile.peek();
    if (own?.id === id) keepProfile({ ...own, name });
    void askHostAgain();
    onClose();
    onDone();
    notify(t('They are now shown as {name}.', { name }));
  }

  return (
    <Dialog title={player.name} onClose={onClose}>
      <FieldForm label={t('Name')} value={player.name} action={t('Rename')} send={rename} />
      <small>{t('They are told, and cannot take the old name back.')}</small>
      {children}
    </Dialog>
  );
}
