import { useComputed } from '@preact/signals';
import { Printer, Scan, Search, ZoomIn, ZoomOut } from 'lucide-preact';
import { cloneElement, type VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { translated, t } from '../../../core/language.ts';
import { mapAt } from '../../../maps/copies/versions.ts';
import type { HexMap } from '../../../maps/document/hex-map.ts';
import { readHexmap } from '../../../maps/document/hexmap-file.ts';
import { setTitle } from '../../../maps/document/meta.ts';
import { hasSecrets } from '../../../maps/document/shown.ts';
import type { Version } from '../../../maps/document/version-list.ts';
import { EUROPE } from '../../../maps/europe/file.ts';
import { MapBoard } from '../../../maps/ui/editor/board.tsx';
import { Editor } from '../../../maps/ui/editor/state/editor.ts';
import type { MapView } from '../../../maps/ui/editor/view/keys.ts';
import { FindDialog } from '../../../maps/ui/editor/panels/find.tsx';
import { ResizeDialog } from '../../../maps/ui/editor/panels/resize.tsx';
import { PreviewBanner } from '../../../maps/ui/editor/panels/secrets.tsx';
import { StyleDialog } from '../../../maps/ui/editor/panels/style.tsx';
import { VersionBanner, VersionsDialog } from '../../../maps/ui/editor/panels/versions.tsx';
import { loadFonts } from '../../../maps/ui/fonts.ts';
import { shownName } from '../../../ui/designed/words.ts';
import { Button, IconButton } from '../../../ui/widgets/button.tsx';
import { Confirm } from '../../../ui/widgets/confirm.tsx';
import { createOnMapAddress, mapAddress, MAPS } from '../../base/addresses.ts';
import { newId } from '../../base/random.ts';
import { DesignerFrame } from '../../designer/frame.tsx';
import { ProblemList } from '../../designer/problem-list.tsx';
import { announce, longWork, notify, notifyFault } from '../../base/page/notify.ts';
import { titled, useTitle } from '../../base/page/page.tsx';
import { goTo } from '../../base/page/router.ts';
import type { Site } from '../../base/site.ts';
import { author, isUnnamed } from '../author.ts';
import { Autosave, type Opened } from '../storage/autosave.ts';
import { runMapJob } from '../run-job.ts';
import { CopiesDialog } from './copies-dialog.tsx';
import { contentFor, downloadHexmap } from './download.ts';
import { mapOf } from '../storage/edits.ts';
import { ExportDialog } from './export-dialog.tsx';
import { PAST, PLAYERS, Problems, STATES } from './findings.tsx';
import { useLeaving } from './leaving.ts';
import { MenuDialog } from './menu-dialog.tsx';
import { fetchEurope, findMap, startEditing } from '../storage/opening.ts';
import { usePlayersView } from './players-view.ts';
import { acceptInvitation, isOnlyToView } from '../server/joining.ts';
import { allLinks, linkOf } from '../server/links.ts';
import { leaveToEditor } from '../server/outbox.ts';
import { ServerCopy } from '../server/server-copy.ts';
import { ViewerCopy } from '../server/viewer-copy.ts';
import { StatusButton } from './status.tsx';
import '../forms.css';
import './editor-page.css';

/** In the address, so that reloading a screen which the players can see shows them no secret. */
const AS_PLAYERS = 'players';

export async function openEurope(site: Site): Promise<VNode> {
  askForFonts();
  const file = await fetchEurope();
  return pageOf(site, { id: newId(), map: readHexmap(file), state: 'untouched', file, logged: 0 });
}

export function openMapAt(site: Site, fragment: URLSearchParams): Promise<VNode> {
  askForFonts();
  const id = fragment.get('map');
  return id ? openMap(site, id, () => fragment.has(AS_PLAYERS)) : joinMap(site, fragment.get('join') ?? '');
}

/** If they come while the map is read, it is drawn once and not twice. The painter sees to a failure. */
function askForFonts(): void {
  loadFonts().catch(() => undefined);
}

async function openMap(
  site: Site,
  id: string,
  asPlayers: (map: HexMap) => boolean | Promise<boolean>,
): Promise<VNode> {
  const found = await findMap(id);
  const map = mapOf(found);
  const state = found.stored ? 'kept' : 'failed';
  return pageOf(site, { id, map, state, logged: found.edits.length }, await asPlayers(map));
}

async function joinMap(site: Site, invitation: string): Promise<VNode> {
  const id = await acceptInvitation(site, invitation);
  // The key must not stay in the address, which people pass on.
  history.replaceState(null, '', mapAddress(id));
  // A referee who opens the players' link has their own copy, and may be about to show the screen to the table.
  const asPlayers = (map: HexMap): boolean | Promise<boolean> => hasSecrets(map) && isOnlyToView(invitation);
  return cloneElement(await openMap(site, id, asPlayers), { invited: true });
}

function pageOf(site: Site, opened: Omit<Opened, 'fold'>, asPlayers = false): VNode {
  const { id, map } = opened;
  // If this fails, the next opening is only slower.
  const fold = (): void => void runMapJob(site, (jobs) => jobs.fold(id)).catch(() => undefined);
  const autosave = new Autosave({ ...opened, fold });
  const editor = new Editor(map, { notify, announce });
  editor.secrets.previewing.value = asPlayers;
  editor.stored = () => autosave.stored();
  const viewer = linkOf(id)?.role === 'viewer' ? new ViewerCopy(site, id, map, () => reopen(id)) : undefined;
  return (
    <EditorPage site={site} editor={editor} autosave={autosave} server={new ServerCopy(id, editor, viewer)} />
  );
}

function reopen(id: string): void {
  if (location.href.endsWith(mapAddress(id))) goTo(mapAddress(id), 'replaceState');
}

/** A viewer's copy can be made one's own, or give way to an editor's, in this tab or another. */
function reopenUnlessViewing(id: string, { link }: ServerCopy): () => void {
  const shared = link.peek()?.id;
  return link.subscribe((now) => {
    if (now?.role === 'viewer') return;
    const editors = [...allLinks()].find(([, other]) => other.id === shared)?.[0];
    findMap(id).then(
      () => reopen(id),
      () => goTo(editors ? mapAddress(editors) : MAPS, 'replaceState'),
    );
  });
}

type Props = { site: Site; editor: Editor; autosave: Autosave; server: ServerCopy };

type Open = 'menu' | 'find' | 'resize' | 'style' | 'export' | 'copies' | 'versions' | 'leave';

function EditorPage({
  site,
  editor: present,
  autosave,
  server,
  invited,
}: Props & { invited?: boolean }): VNode {
  const [past, setPast] = useState<{ version: Version; editor: Editor }>();
  const players = usePlayersView(present);
  const editor = past?.editor ?? players ?? present;
  const preview = (on: boolean): void => void (present.secrets.previewing.value = on);
  const { map, history: steps } = editor;
  const [dialog, setDialog] = useState<Open>();
  const sight = useRef<MapView>(null);
  const close = (): void => setDialog(undefined);
  const presentTitle = useComputed(() => present.meta.value.title).value;
  const title = past ? map.meta.title : presentTitle;
  // Only this is translated in its field, or a title would change language as it is typed.
  const [firstTitle] = useState(title);
  const hasFailed = useComputed(() => autosave.state.value === 'failed').value;
  const leaving = useLeaving(hasFailed, () => setDialog('leave'));
  const isBuiltIn = useComputed(() => autosave.state.value === 'untouched').value;
  const designers = site.boxes.flatMap(({ id, designer }) =>
    designer?.fromMap ? [{ id, label: designer.fromMap }] : [],
  );
  useTitle(titled(t('{title}, a hex map', { title: shownName(title.trim()) })));
  useLayoutEffect(() => present.follow(), [present]);
  // Before the autosave listens, so that a closing page keeps the whole of a large edit.
  useLayoutEffect(() => {
    const finish = (): void => present.history.finish();
    addEventListener('visibilitychange', finish);
    return () => removeEventListener('visibilitychange', finish);
  }, [present]);
  useLayoutEffect(() => author.subscribe((name) => (present.map.author = name)), [present]);
  useLayoutEffect(
    () => (server.viewer ? reopenUnlessViewing(autosave.id, server) : autosave.follow()),
    [autosave],
  );
  useLayoutEffect(() => server.follow(), [server]);
  useLayoutEffect(() => leaveToEditor(site, autosave.id), [autosave]);
  useLayoutEffect(() => {
    const action = [t('Give your name'), () => setDialog('copies')] as const;
    return invited && isUnnamed()
      ? notify(
          server.viewer
            ? t('Editors see you as {name}.', { name: author.peek() })
            : t('Others see you as {name}.', { name: author.peek() }),
          { action },
        )
      : undefined;
  }, []);
  useLayoutEffect(() => {
    if (!isBuiltIn)
      history.replaceState(null, '', mapAddress(autosave.id) + (players ? `&${AS_PLAYERS}` : ''));
  }, [isBuiltIn, autosave, players]);

  function startAfresh(forPlayers: boolean): void {
    close();
    present.history.finish();
    const { records, guide } = contentFor(present.map, forPlayers);
    preview(false);
    longWork(t('Copying the map…'), (signal) =>
      runMapJob(site, (jobs) => jobs.fromRecords(records, guide), signal),
    )
      .then(startEditing)
      .then(
        () => notify(t('This is the new copy. The old one is still among your maps.')),
        (error: unknown) => notifyFault(t('The map could not be copied'), error),
      );
  }

  function view(version: Version): void {
    const earlier = new Editor(mapAt(present.map, version), present.notifier);
    earlier.readOnly.value = true;
    earlier.numbers.value = editor.numbers.peek();
    earlier.show(editor.variant.peek());
    preview(false);
    setPast({ version, editor: earlier });
    close();
  }

  return (
    <DesignerFrame
      heading={t('Map editor')}
      name={{
        label: t('Map title'),
        hint: t('Name your map'),
        value: title === firstTitle ? translated(title) : title,
        readOnly: editor.readOnly.value,
        onInput: (text) => steps.commit(setTitle(text), 'title'),
      }}
      status={
        <StatusButton
          editor={present}
          autosave={autosave}
          server={server}
          onClick={() => setDialog('copies')}
        />
      }
      history={steps}
      keys={{
        'Ctrl+S': () => downloadHexmap(editor),
        'Ctrl+F': () => setDialog('find'),
        'Ctrl+P': () => setDialog('export'),
      }}
      onBack={past ? () => setPast(undefined) : players ? () => preview(false) : leaving.back}
      onMenu={() => setDialog('menu')}
      board={
        <MapBoard editor={editor} onSight={(laid) => (sight.current = laid)}>
          {past && (
            <VersionBanner editor={present} version={past.version} onClose={() => setPast(undefined)} />
          )}
          {players && <PreviewBanner onClose={() => preview(false)} />}
        </MapBoard>
      }
      problems={
        past || players ? (
          <ProblemList findings={[past ? PAST : PLAYERS]} />
        ) : (
          <Problems editor={present} autosave={autosave} server={server} />
        )
      }
      edits={<IconButton icon={Search} label={t('Find')} onClick={() => setDialog('find')} />}
      actions={
        <>
          <IconButton icon={ZoomOut} label={t('Zoom out')} onClick={() => sight.current?.zoom(0.5)} />
          <IconButton icon={ZoomIn} label={t('Zoom in')} onClick={() => sight.current?.zoom(2)} />
          <span class="wide-only">
            <IconButton icon={Scan} label={t('Show the whole map')} onClick={() => sight.current?.zoom(0)} />
          </span>
          <Button icon={Printer} look="primary" onClick={() => setDialog('export')}>
            <span class="spare-words">{t('Export')}</span>
          </Button>
        </>
      }
    >
      {dialog === 'find' && <FindDialog editor={editor} onClose={close} />}
      {dialog === 'resize' && (
        <ResizeDialog
          editor={editor}
          grow={(growing, signal) => site.workers.run((jobs) => jobs.earth.grow(growing), signal)}
          onClose={close}
        />
      )}
      {dialog === 'style' && <StyleDialog editor={editor} onClose={close} />}
      {dialog === 'export' && <ExportDialog site={site} editor={editor} onClose={close} />}
      {dialog === 'copies' && (
        <CopiesDialog site={site} editor={present} autosave={autosave} server={server} onClose={close} />
      )}
      {dialog === 'versions' && (
        <VersionsDialog editor={present} onView={view} onStartAfresh={startAfresh} onClose={close} />
      )}
      {dialog === 'leave' && (
        <Confirm
          title={t('Leave and lose your edits?')}
          text={STATES.failed.text}
          action={t('Leave')}
          onConfirm={leaving.leave}
          onClose={close}
        />
      )}
      {dialog === 'menu' && (
        <MenuDialog
          editor={editor}
          hasHistory={!server.viewer}
          mayLeave={!hasFailed}
          designers={designers.map(({ id, label }) => ({
            label,
            address: createOnMapAddress(id, isBuiltIn ? EUROPE : autosave.id, editor.variant.peek()),
          }))}
          onOpen={setDialog}
          onPreview={() => preview(true)}
          onClose={close}
        />
      )}
    </DesignerFrame>
  );
}
