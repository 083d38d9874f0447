import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/widgets/button.tsx';
import type { Site } from '../site.ts';
import { downloadExport } from './download.ts';

export function ExportButton({ site }: { site: Site }): VNode {
  return (
    <Button icon={Download} onClick={() => void downloadExport(site)}>
      Export
    </Button>
  );
}
