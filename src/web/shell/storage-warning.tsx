import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { downloadExport } from '../sharing/download.ts';
import type { PlayStore } from '../storage/play-store.ts';
import { settingsTrouble } from '../storage/settings.ts';

export function StorageWarning({ plays }: { plays: PlayStore }): VNode | null {
  const trouble = plays.trouble.value ?? settingsTrouble.value;
  if (!trouble) return null;
  return (
    <div class="storage-warning" role="alert">
      <p>{trouble}</p>
      <Button icon={Download} onClick={() => void downloadExport(plays)}>
        Export
      </Button>
    </div>
  );
}
