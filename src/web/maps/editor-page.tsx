import { useComputed } from '@preact/signals';
import { Download, Expand, LayoutGrid, Printer, Scan, Search, ZoomIn, ZoomOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readHexmap } from '../../maps/document/hexmap-file.ts';
import { setTitle } from '../../maps/document/meta.ts';
import { MapBoard } from '../../maps/ui/editor/board.tsx';
import { Editor } from '../../maps/ui/editor/editor.ts';
import { KEYS, type Sight } from '../../maps/ui/editor/keys.ts';
import { FindDialog } from '../../maps/ui/editor/panels/find.tsx';
import { ResizeDialog } from '../../maps/ui/editor/panels/resize.tsx';
import { problems } from '../../maps/ui/editor/problems.ts';
import type { Finding } from '../../ui/designer.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Switch } from '../../ui/widgets/fields.tsx';
import { mapAddress, MAPS } from '../addresses.ts';
import { newId } from '../chance.ts';
import { DesignerFrame, FRAME_KEYS } from '../designer/frame.tsx';
import { ProblemList } from '../designer/problem-list.tsx';
import { announce, notify } from '../shell/notify.ts';
import { titled, useTitle } from '../shell/page.tsx';
import { Terms } from '../shell/pairs.tsx';
import { goBack } from '../shell/router.ts';
import type { Site } from '../site.ts';
import { Autosave } from './autosave.ts';
import { runMapJob } from './backstage.ts';
import { mapOf } from './edits.ts';
import { downloadHexmap, ExportDialog } from './export-dialog.tsx';
import { fetchEurope, findMap } from './opening.ts';
import './maps.css';

const LONGEST_LOG = 200;

const STATES: Readonly<Record<Autosave['state']['value'], Finding>> = {
  untouched: {
    tone: 'good',
    text: 'The history is approximate and model-written. Editing makes your own copy.',
  },
  kept: { tone: 'good', text: 'Kept on this device as you work.' },
  failed: { tone: 'fault', text: 'Not saved: storage is full or blocked. Export the whole map to keep it.' },
};

export async function openEurope(site: Site): Promise<VNode> {
  const map = readHexmap(await fetchEurope());
  return (
    <EditorPage
      site={site}
      editor={new Editor(map, { notify, announce })}
      autosave={new Autosave(newId(), map, 'untouched')}
    />
  );
}

export async function openMap(site: Site, id: string): Promise<VNode> {
  const found = await findMap(id);
  const map = mapOf(found);
  // If this fails, the next opening is only slower.
  if (found.edits.length > LONGEST_LOG) runMapJob(site, (jobs) => jobs.fold(id)).catch(() => undefined);
  return (
    <EditorPage
      site={site}
      editor={new Editor(map, { notify, announce })}
      autosave={new Autosave(id, map, found.stored ? 'kept' : 'failed')}
    />
  );
}

type Props = { site: Site; editor: Editor; autosave: Autosave };

function EditorPage({ site, editor, autosave }: Props): VNode {
  const { map, history: steps } = editor;
  const [dialog, setDialog] = useState<'menu' | 'find' | 'resize' | 'export' | 'leave'>();
  const sight = useRef<Sight>(null);
  const close = (): void => setDialog(undefined);
  const title = useComputed(() => editor.meta.value.title).value;
  const isBuiltIn = useComputed(() => autosave.state.value === 'untouched').value;
  useTitle(titled(`${title.trim() || 'Untitled'}, a hex map`));
  useLayoutEffect(() => editor.follow(), [editor]);
  useLayoutEffect(() => autosave.follow(), [autosave]);
  useLayoutEffect(() => {
    if (!isBuiltIn) history.replaceState(null, '', mapAddress(autosave.id));
  }, [isBuiltIn, autosave]);

  return (
    <DesignerFrame
      heading="Map editor"
      name={{
        label: 'Map title',
        hint: 'Name your map',
        value: title,
        onInput: (text) => steps.commit(setTitle(text), 'title'),
      }}
      history={steps}
      keys={{
        'Ctrl+S': () => downloadHexmap(map),
        'Ctrl+F': () => setDialog('find'),
        'Ctrl+P': () => setDialog('export'),
      }}
      onBack={() => (autosave.state.peek() === 'failed' ? setDialog('leave') : goBack())}
      onMenu={() => setDialog('menu')}
      board={<MapBoard editor={editor} onSight={(laid) => (sight.current = laid)} />}
      problems={<Problems editor={editor} autosave={autosave} />}
      edits={<IconButton icon={Search} label="Find" onClick={() => setDialog('find')} />}
      actions={
        <>
          <IconButton icon={ZoomOut} label="Zoom out" onClick={() => sight.current?.zoom(0.5)} />
          <IconButton icon={ZoomIn} label="Zoom in" onClick={() => sight.current?.zoom(2)} />
          <span class="wide-only">
            <IconButton icon={Scan} label="Show the whole map" onClick={() => sight.current?.zoom(0)} />
          </span>
          <Button icon={Printer} look="primary" onClick={() => setDialog('export')}>
            <span class="spare-words">Export</span>
          </Button>
        </>
      }
    >
      {dialog === 'find' && <FindDialog editor={editor} onClose={close} />}
      {dialog === 'resize' && <ResizeDialog editor={editor} onClose={close} />}
      {dialog === 'export' && (
        <ExportDialog site={site} map={map} variant={editor.variant.value} onClose={close} />
      )}
      {dialog === 'leave' && (
        <Confirm
          title="Leave and lose your edits?"
          text={STATES.failed.text}
          action="Leave"
          onConfirm={goBack}
          onClose={close}
        />
      )}
      {dialog === 'menu' && (
        <Dialog title="Map" onClose={close}>
          <div class="menu">
            <Button icon={Download} onClick={() => downloadHexmap(map)}>
              Save a .hexmap file
            </Button>
            <Button icon={Expand} onClick={() => setDialog('resize')}>
              Grow or crop
            </Button>
            {/* Without it the only way out is Back, which asks first. */}
            {autosave.state.value !== 'failed' && (
              <Button icon={LayoutGrid} href={MAPS}>
                All maps
              </Button>
            )}
          </div>
          <Switch
            label="Hex numbers"
            hint="They show when you are close enough."
            on={editor.numbers.value}
            onChange={(on) => (editor.numbers.value = on)}
          />
          <p class="soft">
            Two fingers, the wheel or the middle button move the map. Pinch, or hold Ctrl and turn the wheel,
            to zoom. The right button inspects a hex.
          </p>
          <h3>Keys</h3>
          <Terms keys pairs={[...KEYS, ['Ctrl+F', 'Find'], ['Ctrl+P', 'Export and print'], ...FRAME_KEYS]} />
        </Dialog>
      )}
    </DesignerFrame>
  );
}

function Problems({ editor, autosave }: Omit<Props, 'site'>): VNode {
  const found = useComputed(() =>
    editor.settled.value >= 0 ? problems(editor.map, editor.variant.value) : [],
  );
  const state = STATES[autosave.state.value];
  return (
    <ProblemList
      findings={state.tone === 'good' && found.value.length > 0 ? found.value : [state, ...found.value]}
    />
  );
}
