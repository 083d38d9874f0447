import { Film, FolderOpen, Library } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BadInput, messageOf, quote } from '../../../core/bad-input.ts';
import type { Recording } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import { parseRecording } from '../../../core/recording.ts';
import { replay } from '../../../core/replay.ts';
import type { GameBox } from '../../../ui/contract.ts';
import { Button, FileButton } from '../../../ui/widgets/button.tsx';
import { sentence } from '../../../ui/words.ts';
import { ARCHIVE } from '../../base/addresses.ts';
import { fetchFromServer } from '../../base/client/api.ts';
import { helpAfterPlay, Replayer } from './replayer.ts';
import { ReplayViewer } from './replay-viewer.tsx';
import { handedOver, importFile } from '../live/handed-over.ts';
import { Awaited } from '../../base/page/awaited.tsx';
import { longWork } from '../../base/page/notify.ts';
import { droppedIn } from '../../base/page/open-file-button.tsx';
import { Page } from '../../base/page/page.tsx';
import type { Site } from '../../base/site.ts';
import { isBetweenSides } from '../records/sides.ts';

export function ReplayPage({ site, fragment }: { site: Site; fragment: URLSearchParams }): VNode {
  const playId = fragment.get('play');
  const opened = fragment.has('opened') ? handedOver.recording : undefined;
  const failure = t('This replay could not be opened');
  if (playId !== null) return <Awaited load={() => storedReplay(site, playId)} failure={failure} />;
  const [entry, solved] = [fragment.get('recording'), fragment.get('solution')];
  const route = entry
    ? `recordings/${encodeURIComponent(entry)}`
    : solved && `levels/${encodeURIComponent(solved)}/solution`;
  if (route) return <Awaited load={() => serversReplay(site, route)} failure={failure} />;
  return opened ? (
    <Awaited load={() => viewerOf(site, opened)} failure={failure} />
  ) : (
    <RecordingFile site={site} />
  );
}

async function storedReplay(site: Site, id: string): Promise<VNode> {
  const stored = await site.plays.get(id);
  if (!stored)
    throw new BadInput(t('that play is not saved on this device. Ask for its recording as a file'));
  const recording = parseRecording(stored.play.recording);
  // Played through once, so that any damage is reported now and not in the middle.
  return viewerOf(site, replay(await site.loadGame(recording.game), recording).recording());
}

async function serversReplay(site: Site, route: string): Promise<VNode> {
  const file = await (
    await fetchFromServer(route, t('it is not on the server. It may have been removed'))
  ).blob();
  return viewerOf(site, await site.workers.run((jobs) => jobs.readRecording(file)));
}

/** With `reviewing`, it opens at the review. */
export async function viewerOf(site: Site, recording: Recording, reviewing = false): Promise<VNode> {
  const box = site.boxes.find(({ id }) => id === recording.game);
  if (!box) throw new BadInput(t('this Pastimery cannot show {game}', { game: quote(recording.game) }));
  const [game, ui] = await Promise.all([site.loadGame(box.id), box.open()]);
  // In a game between sides, help is what seats the computer.
  const isReviewable = !isBetweenSides(game) && replay(game, recording).outcome !== undefined;
  const help = isReviewable ? helpAfterPlay(site, game, recording) : undefined;
  const replayer = new Replayer(game, ui.forWatching?.(recording) ?? recording, help);
  return (
    <ReplayViewer
      site={site}
      box={box}
      game={game}
      ui={ui}
      recording={recording}
      replayer={replayer}
      reviewing={reviewing}
    />
  );
}

/** The game that reads another program's replay. Ours are JSON, for which no game need be fetched and asked. */
async function readerOf({ boxes, loadGame }: Site, { name }: File): Promise<GameBox | undefined> {
  if (/\.json$/i.test(name)) return undefined;
  const games = await Promise.all(boxes.map(({ id }) => loadGame(id).catch(() => undefined)));
  return boxes[games.findIndex((game) => game?.files?.replays?.test(name))];
}

async function read(site: Site, file: File, signal: AbortSignal): Promise<Recording> {
  const box = await readerOf(site, file);
  if (!box) return site.workers.run((jobs) => jobs.readRecording(file), signal);
  const { recording } = await importFile(site, box.id, file, signal);
  if (!recording)
    throw new BadInput(t('it holds no moves. To play it, open it in {title}', { title: box.title }));
  return recording;
}

function RecordingFile({ site }: { site: Site }): VNode {
  const [viewer, setViewer] = useState<VNode>();
  const [fault, setFault] = useState<string>();

  async function open(file: File): Promise<void> {
    try {
      const recording = await longWork(t('Checking the recording…'), (signal) => read(site, file, signal));
      setViewer(await viewerOf(site, recording));
    } catch (error) {
      setFault(sentence(t('Could not open {name}: {error}', { name: file.name, error: messageOf(error) })));
    }
  }

  return (
    viewer ?? (
      <Page title={t('Watch a recording')}>
        <section
          class="card centred opens-files"
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            const [file, another] = droppedIn(event);
            if (another || !(file instanceof File)) return;
            event.preventDefault();
            void open(file);
          }}
        >
          <Film size={44} />
          <p>
            {t(
              'Choose a recording that someone has sent you, or drop it here. Your own are on each game’s scores page.',
            )}
          </p>
          <div class="buttons">
            <FileButton icon={FolderOpen} onFile={(file) => void open(file)}>
              {t('Open a recording')}
            </FileButton>
            <Button icon={Library} href={ARCHIVE}>
              {t('Replay archive')}
            </Button>
          </div>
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
