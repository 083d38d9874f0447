import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/widgets/button.tsx';
import type { Site } from '../base/site.ts';
import { downloadExport } from './export.ts';

export function ExportButton({ site }: { site: Site }): VNode {
  const [busy, setBusy] = useState(false);
  function start(): void {
    setBusy(true);
    void downloadExport(site).then(() => setBusy(false));
  }
  return (
    <Button icon={Download} disabled={busy} onClick={start}>
      Export
    </Button>
  );
}
