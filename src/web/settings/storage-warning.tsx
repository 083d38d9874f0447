import { Download, MonitorDown, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { profile } from '../base/client/profile.ts';
// Not on demand: it may be the only way to keep one's work, and the connection may be gone too.
import type { Site } from '../base/site.ts';
import { downloadExport } from './export.ts';
import { isPersistent } from './persistence.ts';
import { settingsTrouble } from '../base/storage/settings.ts';
import { quietly } from '../base/storage/local-storage.ts';
import { install } from '../base/page/offline.ts';
import { route } from '../base/page/router.ts';

/** The 1 is the format version. */
const TOLD_KEY = 'pastimery.persistence-told.1';
/** The pages between games. */
const RESTING = /^(|daily|maps|scores\/.*)$/;

export const MAY_BE_CLEARED = t(
  'This browser may clear what you have saved here, if you stay away or it runs short of room.',
);

export function StorageWarning({ site }: { site: Site }): VNode | null {
  const trouble = site.plays.trouble.value ?? site.levels.trouble.value ?? settingsTrouble.value;
  if (trouble) {
    return (
      <div class="storage-warning" role="alert">
        <p>{trouble}</p>
        <ExportButton site={site} />
      </div>
    );
  }
  const { path, fragment, visit } = route.value;
  const isResting = RESTING.test(path) && !fragment.has('map') && !fragment.has('join');
  return isResting && isPersistent.value === false && !profile.value ? (
    <MayBeCleared key={visit} site={site} />
  ) : null;
}

/** Shown once on a device. The settings go on saying it. */
function MayBeCleared({ site }: { site: Site }): VNode | null {
  const [isTold, setTold] = useState(() => quietly(() => localStorage.getItem(TOLD_KEY)) !== null);
  useLayoutEffect(() => quietly(() => localStorage.setItem(TOLD_KEY, 'yes')), []);
  if (isTold) return null;
  return (
    <aside class="storage-warning" aria-label={t('Keeping your games')}>
      <p>
        {MAY_BE_CLEARED} {install.value ? t('Export a copy, or install the app.') : t('Export a copy.')}
      </p>
      <div>
        <ExportButton site={site} />
        {install.value && (
          <Button icon={MonitorDown} onClick={install.value}>
            {t('Install')}
          </Button>
        )}
        <IconButton icon={X} label={t('Dismiss')} onClick={() => setTold(true)} />
      </div>
    </aside>
  );
}

export function ExportButton({ site }: { site: Site }): VNode {
  const [busy, setBusy] = useState(false);
  function start(): void {
    setBusy(true);
    void downloadExport(site).then(() => setBusy(false));
  }
  return (
    <Button icon={Download} disabled={busy} onClick={start}>
      {t('Export')}
    </Button>
  );
}
