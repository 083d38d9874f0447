// What the line under the editor says.
import { useComputed, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import type { Editor } from '../../../maps/ui/editor/state/editor.ts';
import { problems } from '../../../maps/ui/editor/state/problems.ts';
import type { Finding } from '../../../ui/designer.ts';
import { ProblemList } from '../../designer/problem-list.tsx';
import type { Autosave } from '../storage/autosave.ts';
import type { ServerCopy } from '../server/server-copy.ts';
import { serverFinding } from './status.tsx';

const KEPT: Finding = { tone: 'good', text: t('Kept on this device as you work.') };
export const PAST: Finding = {
  tone: 'warning',
  text: t('This is an earlier version. Restore it to edit it.'),
};
export const PLAYERS: Finding = { tone: 'good', text: t('This is all that a link to view gets.') };
export const STATES: Readonly<Record<Autosave['state']['value'], Finding>> = {
  untouched: {
    tone: 'good',
    text: t('The history is approximate and model-written. Editing makes your own copy.'),
  },
  deleted: { tone: 'fault', text: t('This map was deleted in another tab. Editing it brings it back.') },
  saving: KEPT,
  kept: KEPT,
  failed: {
    tone: 'fault',
    text: t('Not saved: storage is full or blocked. Export the whole map to keep it.'),
  },
};

type Props = { editor: Editor; autosave: Autosave; server: ServerCopy };

export function Problems({ editor, autosave, server }: Props): VNode {
  // The search reads every hex, so the map is painted first.
  const isPainted = useSignal(false);
  useEffect(() => void (isPainted.value = true), []);
  const found = useComputed(() =>
    isPainted.value && !editor.readOnly.value && editor.settled.value >= 0
      ? problems(editor.map, editor.variant.value)
      : [],
  );
  const onDevice = STATES[autosave.state.value];
  const state = (onDevice.tone !== 'fault' && serverFinding(server)) || onDevice;
  return (
    <ProblemList
      findings={state.tone === 'good' && found.value.length > 0 ? found.value : [state, ...found.value]}
    />
  );
}
