import { Download, GitMerge } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import { accept, receiverOf } from '../../maps/copies/merge.ts';
import { nameVersion } from '../../maps/copies/versions.ts';
import type { Editor } from '../../maps/ui/editor/state/editor.ts';
import { Button, FileButton } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { TextField } from '../../ui/widgets/fields.tsx';
import { sentence } from '../../ui/words.ts';
import { longWork } from '../base/page/notify.ts';
import type { Site } from '../base/site.ts';
import { author, nameAuthor } from './author.ts';
import type { Autosave } from './autosave.ts';
import { runMapJob } from './run-job.ts';
import { downloadHexmap } from './download.ts';
import type { ServerCopy } from './server/server-copy.ts';
import { ServerSection } from './server/section.tsx';
import { StoreLocation } from './status.tsx';

type Props = { site: Site; editor: Editor; autosave: Autosave; server: ServerCopy; onClose: () => void };

/** Where the map is saved, and the ways to bring its copies into step. */
export function CopiesDialog({ site, editor, autosave, server, onClose }: Props): VNode {
  const { map } = editor;
  const [outcome, setOutcome] = useState<{ text: string; isFault: boolean }>();

  async function mergeFile(file: File): Promise<void> {
    try {
      const offer = await longWork('Reading the map…', (signal) =>
        runMapJob(site, (jobs) => jobs.offer(file, receiverOf(map)), signal),
      );
      // Undo takes back only one's own edits, so this is the way back from a merge.
      if (offer.update.brings.size > 0)
        map.apply(nameVersion(map, `Before merging ${file.name}`, Date.now()));
      if (editor.report(accept(map, offer))) onClose();
      else setOutcome({ text: `${file.name} has no edits that this copy lacks.`, isFault: false });
    } catch (error) {
      const cause = sentence(`Could not merge ${file.name}: ${messageOf(error)}`);
      setOutcome({ text: `${cause} Your map is as it was.`, isFault: true });
    }
  }

  return (
    <Dialog title="Share and sync" onClose={onClose}>
      <StoreLocation editor={editor} autosave={autosave} server={server} />
      <ServerSection site={site} editor={editor} autosave={autosave} server={server} onClose={onClose} />
      <TextField label="Your name, as others see it" value={author.value} onChange={nameAuthor} />
      {!editor.readOnly.value && (
        <section class="map-form">
          <h3>By file</h3>
          <p class="soft">
            Send a friend the file, and merge theirs when it comes back. Both of you keep all your work. The
            file holds the map’s whole history{editor.secrets.any.value && ', and all your secrets'}.
          </p>
          <div class="buttons">
            <Button icon={Download} onClick={() => downloadHexmap(editor)}>
              Save a file
            </Button>
            <FileButton icon={GitMerge} onFile={(file) => void mergeFile(file)}>
              Merge a file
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
