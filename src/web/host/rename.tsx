import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../core/language.ts';
import type { Person } from '../../protocol/fields.ts';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { ask } from '../base/client/api.ts';
import { keepProfile, profile } from '../base/client/profile.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';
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
  const field = useRef<HTMLInputElement>(null);
  const { busy, fault, attempt } = useAttempt();
  useLayoutEffect(() => {
    field.current!.value = player.name;
  }, []);

  function submit(event: Event): void {
    event.preventDefault();
    attempt(async () => {
      const { id, name } = await ask<Person>('PATCH', `host/players/${player.id}`, {
        name: field.current!.value,
      });
      const own = profile.peek();
      if (own?.id === id) keepProfile({ ...own, name });
      void askHostAgain();
      onClose();
      onDone();
      notify(t('They are now shown as {name}.', { name }));
    });
  }

  return (
    <Dialog title={player.name} onClose={onClose}>
      <form class="rename" onSubmit={submit}>
        <label class="field">
          {t('Name')}
          <input ref={field} autocomplete="off" spellcheck={false} />
        </label>
        <button class="button primary" type="submit" aria-disabled={busy}>
          {t('Rename')}
        </button>
      </form>
      <small>{t('They are told, and cannot take the old name back.')}</small>
      {fault}
      {children}
    </Dialog>
  );
}
