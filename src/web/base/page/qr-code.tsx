import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { t } from '../../../core/language.ts';
import './qr-code.css';

/** Whether an address leads anywhere from another device. */
export function isOutward(address: string): boolean {
  return !/^(localhost|127\.|\[::1\])/.test(new URL(address).hostname);
}

export function QrCode({ link }: { link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const dots = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg
      class="link-square"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('The link, as a QR code')}
    >
      <path d={dots.join('')} shape-rendering="crispEdges" />
    </svg>
  );
}
