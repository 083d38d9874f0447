import { ZoomIn, ZoomOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import { IconButton } from '../../../ui/widgets/button.tsx';

const ZOOM_STEP = 1.5;

export function ZoomButtons({ zoom }: { zoom: (factor: number) => void }): VNode {
  return (
    <div class="map-table-zoom">
      <IconButton icon={ZoomIn} label={t('Zoom in')} onClick={() => zoom(ZOOM_STEP)} />
      <IconButton icon={ZoomOut} label={t('Zoom out')} onClick={() => zoom(1 / ZOOM_STEP)} />
    </div>
  );
}
