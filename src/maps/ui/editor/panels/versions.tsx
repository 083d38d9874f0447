import { CopyMinus, Eye, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { sentences, trimmedName } from '../../../../core/words.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { TextField } from '../../../../ui/widgets/fields.tsx';
import { dateAndTime } from '../../../../ui/words.ts';
import { forgetVersion, nameVersion, restoreVersion } from '../../../copies/versions.ts';
import { hasSecrets } from '../../../document/shown.ts';
import { type Version, versionsOf } from '../../../document/version-list.ts';
import type { Editor } from '../state/editor.ts';
import './versions.css';

type Props = {
  editor: Editor;
  onView: (version: Version) => void;
  onStartAfresh: (forPlayers: boolean) => void;
  onClose: () => void;
};

export function VersionsDialog({ editor, onView, onStartAfresh, onClose }: Props): VNode {
  const { map, history } = editor;
  const [name, setName] = useState('');
  const versions = editor.revision.value >= 0 ? versionsOf(map) : [];
  const hasAny = editor.secrets.any.value;
  const canEdit = !editor.readOnly.value;

  function add(event?: Event): void {
    event?.preventDefault();
    // It is no undo step, so that going back a few strokes does not take the name with them.
    map.apply(
      nameVersion(map, trimmedName(name) || t('Version {count}', { count: versions.length + 1 }), Date.now()),
    );
    setName('');
  }

  return (
    <Dialog title={t('Versions')} onClose={onClose}>
      <p class="soft">
        {t('A named version can be looked at and restored later, in every copy of the map.')}
      </p>
      {canEdit && (
        <form class="map-row" onSubmit={add}>
          <TextField label={t('Name this version')} value={name} onInput={setName} />
          <Button icon={Plus} look="primary" onClick={add}>
            {t('Add')}
          </Button>
        </form>
      )}
      {versions.length === 0 && !canEdit && <p>{t('This map has none.')}</p>}
      <ul class="map-stack user-text" aria-label={t('Versions')} hidden={versions.length === 0}>
        {versions.map((version) => (
          <li key={version.id} class="map-item">
            <p>
              <strong>{version.name}</strong> <small>{detailsOf(version)}</small>
            </p>
            <IconButton
              icon={Eye}
              label={t('View {name}', { name: version.name })}
              onClick={() => onView(version)}
            />
            {canEdit && (
              <IconButton
                icon={Trash2}
                label={t('Forget {name}', { name: version.name })}
                onClick={() => history.commit(forgetVersion(version))}
              />
            )}
          </li>
        ))}
      </ul>
      <small>
        {t(
          'A map remembers every edit and its author. A copy without history has only what the map shows now, and merges with none of this one’s.',
        )}{' '}
        {hasAny && t('It keeps your secrets, unless it is for the players.')}
      </small>
      {hasAny && (
        <Button icon={Eye} onClick={() => onStartAfresh(true)}>
          {t('Make a copy for the players')}
        </Button>
      )}
      <Button icon={CopyMinus} onClick={() => onStartAfresh(false)}>
        {t('Make a copy without history')}
      </Button>
    </Dialog>
  );
}

type BannerProps = { editor: Editor; version: Version; onClose: () => void };

/** Over an earlier version. `editor` has the map as it is now. */
export function VersionBanner({ editor, version, onClose }: BannerProps): VNode {
  const { map } = editor;
  function restore(): void {
    // Undo does not outlive the page.
    map.apply(nameVersion(map, t('Before restoring {name}', { name: version.name }), Date.now()));
    const hasAny = hasSecrets(map);
    editor.history.commit(restoreVersion(map, version));
    const restored = t('Restored “{name}”. The map as it was is among the versions.', { name: version.name });
    editor.notifier.notify(sentences(restored, hasAny && t('What was secret still is.')));
    onClose();
  }
  return (
    <div class="map-pill map-past user-text" role="status" aria-label={t('An earlier version')}>
      <p>
        <strong>{version.name}</strong> <small>{detailsOf(version)}</small>
      </p>
      <div class="buttons">
        {!editor.readOnly.value && (
          <Button look="primary" onClick={restore}>
            {t('Restore')}
          </Button>
        )}
        <Button onClick={onClose}>{t('Back to now')}</Button>
      </div>
    </div>
  );
}

function detailsOf({ at, author }: Version): string {
  return author ? t('{date}, by {author}', { date: dateAndTime(at), author }) : dateAndTime(at);
}
