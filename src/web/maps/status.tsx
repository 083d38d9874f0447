// Where the work is saved.
import { CircleAlert, HardDrive, type LucideIcon, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../ui/widgets/button.tsx';
import type { Autosave } from './autosave.ts';

type Props = { readonly autosave: Autosave };

const ON_DEVICE: Readonly<Record<Autosave['state']['value'], readonly [LucideIcon, string]>> = {
  untouched: [HardDrive, 'Built in. Editing makes your own copy'],
  saving: [HardDrive, 'Saving on this device…'],
  kept: [HardDrive, 'Saved on this device'],
  failed: [CircleAlert, 'Not saved on this device'],
};

export function StatusButton({ onClick }: Props & { onClick: () => void }): VNode {
  return <IconButton icon={Share2} label="Share and sync" onClick={onClick} />;
}

export function Whereabouts({ autosave }: Props): VNode {
  const [Icon, words] = ON_DEVICE[autosave.state.value];
  return (
    <ul class="map-whereabouts" aria-label="Where it is saved">
      <li>
        <Icon size={20} />
        {words}
      </li>
    </ul>
  );
}
