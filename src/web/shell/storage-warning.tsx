import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import { downloadExport } from '../sharing/download.ts';
import type { Site } from '../site.ts';
import { settingsTrouble } from '../storage/settings.ts';

export function StorageWarning({ site }: { site: Site }): VNode | null {
  const trouble = site.plays.trouble.value ?? site.levels.trouble.value ?? settingsTrouble.value;
  if (!trouble) return null;
  return (
    <div class="storage-warning" role="alert">
      <p>{trouble}</p>
      <Button icon={Download} onClick={() => void downloadExport(site)}>
        Export
      </Button>
    </div>
  );
}
