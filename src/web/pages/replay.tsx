import { Film, FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BadInput, messageOf, quote } from '../../core/bad-input.ts';
import type { Recording } from '../../core/contract.ts';
import { parseRecording } from '../../core/recording.ts';
import { replay } from '../../core/replay.ts';
import { FileButton } from '../../ui/widgets/button.tsx';
import { sentence } from '../../ui/words.ts';
import { ReplayViewer } from '../player/replay-viewer.tsx';
import { Replayer } from '../player/replayer.ts';
import { Awaited } from '../shell/awaited.tsx';
import { longWork } from '../shell/notify.ts';
import { Page } from '../shell/page.tsx';
import type { Site } from '../site.ts';

export function ReplayPage({ site, playId }: { site: Site; playId: string | null }): VNode {
  if (playId === null) return <RecordingFile site={site} />;
  return <Awaited load={() => storedReplay(site, playId)} failure="This replay could not be opened" />;
}

async function storedReplay(site: Site, id: string): Promise<VNode> {
  const stored = await site.plays.get(id);
  if (!stored) throw new BadInput('that play is not saved on this device. Ask for its recording as a file');
  const recording = parseRecording(stored.play.recording);
  // Played through once, so that any damage is reported now and not in the middle.
  return viewerOf(site, replay(await site.loadGame(recording.game), recording).recording());
}

async function viewerOf(site: Site, recording: Recording): Promise<VNode> {
  const box = site.boxes.find(({ id }) => id === recording.game);
  if (!box) throw new BadInput(`this Pastimery cannot show ${quote(recording.game)}`);
  const [game, ui] = await Promise.all([site.loadGame(box.id), box.open()]);
  return <ReplayViewer box={box} ui={ui} replayer={new Replayer(game, recording)} />;
}

function RecordingFile({ site }: { site: Site }): VNode {
  const [viewer, setViewer] = useState<VNode>();
  const [fault, setFault] = useState<string>();

  async function open(file: File): Promise<void> {
    try {
      const recording = await longWork('Checking the recording…', (signal) =>
        site.backstage.run((jobs) => jobs.readRecording(file), signal),
      );
      setViewer(await viewerOf(site, recording));
    } catch (error) {
      setFault(sentence(`Could not open ${file.name}: ${messageOf(error)}`));
    }
  }

  return (
    viewer ?? (
      <Page title="Watch a recording">
        <section
          class="card centred"
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            const file = event.dataTransfer?.files[0];
            if (file) void open(file);
          }}
        >
          <Film size={44} />
          <p>
            Choose a recording that someone has sent you, or drop it here. Your own are on each game’s scores
            page.
          </p>
          <FileButton icon={FolderOpen} onFile={(file) => void open(file)}>
            Open a recording
          </FileButton>
          {fault && (
            <p class="fault" role="alert">
              {fault}
            </p>
          )}
        </section>
      </Page>
    )
  );
}
