import { Download, GitMerge } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { accept, receiverOf } from '../../../maps/copies/merge.ts';
import { nameVersion } from '../../../maps/copies/versions.ts';
import type { Editor } from '../../../maps/ui/editor/state/editor.ts';
import { Button, FileButton } from '../../../ui/widgets/button.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { TextField } from '../../../ui/widgets/fields.tsx';
import { sentence } from '../../../ui/words.ts';
import { longWork } from '../../base/page/notify.ts';
import type { Site } from '../../base/site.ts';
import { author, nameAuthor } from '../author.ts';
import type { Autosave } from '../storage/autosave.ts';
import { runMapJob } from '../run-job.ts';
import { downloadHexmap } from './download.ts';
import type { ServerCopy } from '../server/server-copy.ts';
import { ServerSection } from '../server/section.tsx';
import { StoreLocation } from './status.tsx';

type Props = { site: Site; editor: Editor; autosave: Autosave; server: ServerCopy; onClose: () => void };

/** Where the map is saved, and the ways to bring its copies into step. */
export function CopiesDialog({ site, editor, autosave, server, onClose }: Props): VNode {
  const { map } = editor;
  const [outcome, setOutcome] = useState<{ text: string; isFault: boolean }>();

  async function mergeFile(file: File): Promise<void> {
    try {
      const offer = await longWork(t('Reading the map…'), (signal) =>
        runMapJob(site, (jobs) => jobs.offer(file, receiverOf(map)), signal),
      );
      // Undo takes back only one's own edits, so this is the way back from a merge.
      if (offer.update.brings.size > 0)
        map.apply(nameVersion(map, t('Before merging {name}', { name: file.name }), Date.now()));
      if (editor.report(accept(map, offer))) onClose();
      else
        setOutcome({
          text: t('{name} has no edits that this copy lacks.', { name: file.name }),
          isFault: false,
        });
    } catch (error) {
      const cause = sentence(
        t('Could not merge {name}: {error}', { name: file.name, error: messageOf(error) }),
      );
      setOutcome({ text: t('{cause} Your map is as it was.', { cause }), isFault: true });
    }
  }

  return (
    <Dialog title={t('Share and sync')} onClose={onClose}>
      <StoreLocation editor={editor} autosave={autosave} server={server} />
      <ServerSection site={site} editor={editor} autosave={autosave} server={server} onClose={onClose} />
      <TextField label={t('Your name, as others see it')} value={author.value} onChange={nameAuthor} />
      {!editor.readOnly.value && (
        <section class="map-form">
          <h3>{t('By file')}</h3>
          <p class="soft">
            {t(
              'Send a friend the file, and merge theirs when it comes back. Both of you keep all your work.',
            )}{' '}
            {editor.secrets.any.value
              ? t('The file holds the map’s whole history, and all your secrets.')
              : t('The file holds the map’s whole history.')}
          </p>
          <div class="buttons">
            <Button icon={Download} onClick={() => downloadHexmap(editor)}>
              {t('Save a file')}
            </Button>
            <FileButton icon={GitMerge} onFile={(file) => void mergeFile(file)}>
              {t('Merge a file')}
            </FileButton>
          </div>
          {outcome && (
            <p class={outcome.isFault ? 'fault user-text' : 'user-text'} role="alert">
              {outcome.text}
            </p>
          )}
        </section>
      )}
    </Dialog>
  );
}
