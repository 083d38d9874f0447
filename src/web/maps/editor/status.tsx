// Where the work is saved. Nothing is called saved until the device's database, or the server, has said so.
import { useComputed } from '@preact/signals';
import {
  CircleAlert,
  CloudAlert,
  CloudCheck,
  CloudOff,
  CloudUpload,
  Eye,
  HardDrive,
  type LucideIcon,
  Share2,
  Users,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import { sentences, withCommas } from '../../../core/words.ts';
import { namesInWords } from '../../../maps/copies/words.ts';
import { coloursOf } from '../../../maps/ui/editor/view/cursors.ts';
import type { Editor } from '../../../maps/ui/editor/state/editor.ts';
import type { Finding } from '../../../ui/designer.ts';
import { sentence } from '../../../ui/words.ts';
import type { Autosave } from '../storage/autosave.ts';
import type { ServerCopy } from '../server/server-copy.ts';
import './status.css';

type Props = { readonly editor: Editor; readonly autosave: Autosave; readonly server: ServerCopy };
type Status = readonly [icon: LucideIcon, words: string, short?: string];

const MOST_FACES = 4;

const ON_DEVICE: Readonly<Record<Autosave['state']['value'], Status>> = {
  untouched: [HardDrive, t('Built in')],
  deleted: [CircleAlert, t('Deleted in another tab')],
  saving: [HardDrive, t('Saving on this device…')],
  kept: [HardDrive, t('Saved on this device')],
  failed: [CircleAlert, t('Not saved on this device')],
};

function onServer({ contact, hasAll, link, refusal }: ServerCopy): Status | undefined {
  const views = link.value?.role === 'viewer';
  const waiting = !hasAll.value && !views && t('with edits to send');
  switch (contact.value) {
    case 'none':
      return undefined;
    case 'refused':
      return [CloudAlert, t('Not syncing: {cause}', { cause: refusal.value }), t('Not syncing')];
    case 'paused':
      return [CloudOff, withCommas([t('Syncing is off'), waiting])];
    case 'offline':
      return [CloudOff, withCommas([t('Offline'), waiting])];
    default:
      if (views) return [Eye, contact.value === 'live' ? t('Live, to view only') : t('Connecting…')];
      return hasAll.value && contact.value === 'live'
        ? [CloudCheck, t('Saved on the server')]
        : [CloudUpload, t('Syncing…')];
  }
}

/** For the problem list, which speaks each change, and so does not follow each stroke. */
export function serverFinding(server: ServerCopy): Finding | undefined {
  const contact = server.contact.value;
  if (contact === 'none') return undefined;
  if (contact === 'refused') return { tone: 'fault', text: sentence(onServer(server)![1]) };
  const away = { paused: t('Syncing is off.'), offline: t('Offline.'), live: '', connecting: '' }[contact];
  if (server.link.value?.role === 'viewer')
    return { tone: 'good', text: sentences(away, t('You can view this map, but not edit it.')) };
  return away
    ? { tone: 'warning', text: sentences(away, t('Your edits are kept on this device.')) }
    : { tone: 'good', text: t('Kept here and on the server as you work.') };
}

function useNames({ company }: Editor): string[] {
  return JSON.parse(useComputed(() => JSON.stringify(company.value.map(({ name }) => name))).value);
}

export function StatusButton({ editor, autosave, server, onClick }: Props & { onClick: () => void }): VNode {
  const names = useNames(editor);
  const [state, remote] = [autosave.state.value, onServer(server)];
  const isLost = state === 'failed' || state === 'deleted';
  const [Icon, words, short = words]: Status = isLost
    ? ON_DEVICE[state]
    : (remote ?? [Share2, ON_DEVICE[state][1]]);
  return (
    <button
      class="button quiet map-status"
      type="button"
      title={t('Share and sync')}
      aria-label={t('{status}. Share and sync', { status: short })}
      data-fault={isLost || server.contact.value === 'refused'}
      onClick={onClick}
    >
      <span class="faces">
        {names.slice(0, MOST_FACES).map((name, index) => (
          <i
            key={index}
            style={{ backgroundColor: coloursOf(names)[index] }}
            data-letter={Array.from(name)[0]?.toUpperCase()}
          />
        ))}
        {names.length > MOST_FACES && <i data-letter={`+${names.length - MOST_FACES}`} />}
      </span>
      <span class="words">{short}</span>
      <Icon size={22} />
    </button>
  );
}

export function StoreLocation({ editor, autosave, server }: Props): VNode {
  const names = useNames(editor);
  const company: Status | undefined =
    names.length > 0 ? [Users, t('Here now: {names}', { names: namesInWords(names) })] : undefined;
  return (
    <ul class="map-whereabouts user-text" aria-label={t('Where it is saved')}>
      {[ON_DEVICE[autosave.state.value], onServer(server), company]
        .filter((line) => line !== undefined)
        .map(([Icon, words], index) => (
          <li key={index}>
            <Icon size={20} />
            {words}
          </li>
        ))}
    </ul>
  );
}
