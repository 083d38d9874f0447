// Takes any file that Pastimery reads to the page where it belongs.
import type { VNode } from 'preact';
import { BadInput, quote } from '../../core/bad-input.ts';
import { type Json, sameJson } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import { Play } from '../../core/play.ts';
import type { GameBox } from '../../ui/contract.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { sentence } from '../../ui/words.ts';
import { gameAddress, levelsAddress, MAPS, OPENED_REPLAY, SETTINGS } from '../base/addresses.ts';
import { noReplays, openArchive } from '../archive/open.ts';
import { showOverPage } from '../base/page/over-page.ts';
import { EditedLevel } from '../designer/edited-level.ts';
import { finishModule, ModuleReport } from '../designer/module.tsx';
import { notifyAdded } from '../designer/opening.ts';
import { listLevels } from '../play/levels/listing.ts';
import { openKnown } from '../play/live/known-deal.ts';
import type { Opening } from '../play/live/opening.ts';
import { openChosen } from '../play/live/requested.ts';
import { importExport } from '../settings/import.ts';
import { handedOver, showDoubts } from '../play/live/handed-over.ts';
import { longWork, notify, notifyFault } from '../base/page/notify.ts';
import { goTo, route } from '../base/page/router.ts';
import type { Dropped, Site } from '../base/site.ts';
import type { Found, Refusal } from './identify.ts';

/** What a Tiled map keeps beside it. */
const LINKED = /\.(tsx|tsj|tx|tj|png)$/i;

/** `otherwise` is what a file that no reader takes is held to be, so that its own page says what is wrong. Never rejects. */
export async function openFiles(site: Site, things: readonly Dropped[], otherwise?: Found): Promise<void> {
  const files = things.filter((thing) => thing instanceof File);
  try {
    const hasFolder = files.length < things.length;
    if ((hasFolder || files.length > 1) && (await openArchive(site, things))) return;
    if (files.length === 0) throw noReplays();
  } catch (error) {
    return notifyFault(t('Could not open {name}', { name: things[0]?.name }), error);
  }
  await openOne(site, files, otherwise);
}

async function openOne(site: Site, files: readonly File[], otherwise?: Found): Promise<void> {
  const file = files.find(({ name }) => !LINKED.test(name)) ?? files[0]!;
  const beside = files.filter((other) => other !== file);
  const failed = (error: unknown): void =>
    notifyFault(t('Could not open {name}', { name: file.name }), error);
  function open(found: Found): void {
    if (found.is !== 'map' && beside.length > 0)
      notify(t('Only {name} was opened. Take one file at a time.', { name: file.name }));
    deliver(site, found, file, beside).catch(failed);
  }
  try {
    const ids = site.boxes.map(({ id }) => id);
    const { found, refusals } = await longWork(t('Opening…'), (signal) =>
      site.workers.run((jobs) => jobs.identify(file, ids), signal),
    );
    const first = found[0] ?? otherwise;
    if (found.length > 1) void showOverPage((close) => <Which {...{ site, file, found, open, close }} />);
    else if (first) open(first);
    else void showOverPage((close) => <Unknown {...{ site, file, refusals, close }} />);
  } catch (error) {
    failed(error);
  }
}

async function deliver(site: Site, found: Found, file: File, beside: readonly File[]): Promise<void> {
  if (found.is === 'board') showDoubts(found.warnings);
  if ('recording' in found && found.recording) {
    handedOver.recording = found.recording;
    goTo(OPENED_REPLAY);
  } else if (found.is === 'board') {
    const game = await site.loadGame(found.game);
    play(await openKnown(site, new Play(game, found.setup)));
    if (game.files) notify(game.files.opened);
  } else if (found.is === 'levels') {
    await openLevels(site, boxOf(site, found.game), found.levels);
  } else if (found.is === 'module') {
    await keepModule(site, boxOf(site, found.game), found.read);
  } else if (found.is === 'map') {
    handedOver.map = { file, linked: beside };
    visit(MAPS);
  } else {
    // Games cannot be taken out again, and with a profile their wins enter the tables.
    void showOverPage((close) => (
      <Confirm
        title={t('Import this export?')}
        text={t('The games, levels and maps in {name} will be added to yours.', { name: file.name })}
        action={t('Import it')}
        onConfirm={() => (visit(SETTINGS), importExport(site, file))}
        onClose={close}
      />
    ));
  }
}

/** One level is played, and several are listed. One that is unfinished opens in the designer. */
async function openLevels(site: Site, box: GameBox, levels: readonly Json[]): Promise<void> {
  const [game, { workshop }] = await Promise.all([
    site.loadGame(box.id),
    box.open(),
    site.levels.load(box.id),
  ]);
  const level = levels[0]!;
  // A card game's board, or a request for a random level, is nothing to keep.
  if (!workshop?.nameOf(level)) return play(await openChosen(site, game, level));

  const edited = new EditedLevel(game, workshop, await workshop.open(), site.levels);
  if (levels.length === 1) {
    edited.history.open(edited.designer.open(level));
    if (edited.obstacleTo('keep')) {
      edited.load(level);
      notify(t('This level cannot be played yet, so it is open as a draft.'));
      return goTo(`${gameAddress('design', box.id)}#draft=${edited.keptAs.peek()}`);
    }
  }
  const added = await edited.addToOwn(levels);
  if (levels.length > 1) {
    notifyAdded(added, levels.length);
    return visit(levelsAddress(box.id));
  }
  if (added > 0) notify(t('Added “{name}” to your levels.', { name: workshop.nameOf(level) }));
  play(await openChosen(site, game, level));
}

/** It joins the player's own levels, and they choose what to do with it once they know what was left out. */
async function keepModule(site: Site, box: GameBox, read: unknown): Promise<void> {
  const [game, { workshop }] = await Promise.all([
    site.loadGame(box.id),
    box.open(),
    site.levels.load(box.id),
  ]);
  const opened = await finishModule(workshop!, read);
  const edited = new EditedLevel(game, workshop!, await workshop!.open(), site.levels);
  await edited.addToOwn([opened.level]);
  const kept = listLevels(game, site.levels).find(({ level }) => sameJson(level, opened.level));
  const start = (): void =>
    void openChosen(site, game, opened.level).then(play, (error: unknown) =>
      notifyFault(t('It could not be started'), error),
    );
  void showOverPage((close) => (
    <ModuleReport workshop={workshop!} opened={opened} onClose={close}>
      <Button look="primary" onClick={() => (close(), start())}>
        {t('Play it')}
      </Button>
      <Button href={`${gameAddress('design', box.id)}#draft=${kept?.id}`}>
        {t('Open it in the designer')}
      </Button>
    </ModuleReport>
  ));
}

function play(opening: Opening): void {
  handedOver.opening = opening;
  visit(`${gameAddress('play', opening.play.game.id)}#opened`);
}

/** Opening a file on the page where it belongs adds no step for Back. */
function visit(address: string): void {
  goTo(address, address.split('#')[0] === route.peek().path ? 'replaceState' : 'pushState');
}

function boxOf({ boxes }: Site, gameId: string): GameBox {
  const box = boxes.find(({ id }) => id === gameId);
  if (!box) throw new BadInput(t('this Pastimery cannot show {gameId}', { gameId: quote(gameId) }));
  return box;
}

type Props = { readonly site: Site; readonly file: File; readonly close: () => void };

function readerName(site: Site, gameId: string | undefined): string {
  return gameId === undefined ? t('Hex maps') : boxOf(site, gameId).title;
}

function Which({
  site,
  file,
  found,
  open,
  close,
}: Props & { found: readonly Found[]; open: (found: Found) => void }): VNode {
  return (
    <Dialog title={t('Where does it belong?')} onClose={close}>
      <p class="user-text">{t('{name} can be read in more than one way.', { name: file.name })}</p>
      <div class="buttons">
        {found.map((each) => {
          const name = readerName(site, 'game' in each ? each.game : undefined);
          return (
            <Button key={name} onClick={() => (close(), open(each))}>
              {name}
            </Button>
          );
        })}
      </div>
    </Dialog>
  );
}

function Unknown({ site, file, refusals, close }: Props & { refusals: readonly Refusal[] }): VNode {
  return (
    <Dialog title={t('This file cannot be opened')} onClose={close}>
      <p class="user-text">
        {t(
          '{name} is not a level, scenario, recording, board, map or export that Pastimery can read. If it was meant as one of these, here is what is wrong.',
          { name: file.name },
        )}
      </p>
      {refusals.map(({ game, why }) => (
        <p key={game} class="user-text soft">
          <strong>{readerName(site, game)}:</strong> {sentence(why)}
        </p>
      ))}
    </Dialog>
  );
}
