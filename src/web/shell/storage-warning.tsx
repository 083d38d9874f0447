import type { VNode } from 'preact';
import type { Site } from '../site.ts';
import { settingsTrouble } from '../storage/settings.ts';
import { onDemand } from './on-demand.tsx';

const ExportButton = onDemand(async () => (await import('../sharing/export-button.tsx')).ExportButton);

export function StorageWarning({ site }: { site: Site }): VNode | null {
  const trouble = site.plays.trouble.value ?? site.levels.trouble.value ?? settingsTrouble.value;
  if (!trouble) return null;
  return (
    <div class="storage-warning" role="alert">
      <p>{trouble}</p>
      <ExportButton site={site} />
    </div>
  );
}
