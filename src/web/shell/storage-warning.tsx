import type { VNode } from 'preact';
// Not on demand: it may be the only way to keep one's work, and the connection may be gone too.
import { ExportButton } from '../sharing/export-button.tsx';
import type { Site } from '../site.ts';
import { settingsTrouble } from '../storage/settings.ts';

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
