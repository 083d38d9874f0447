import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';
import { spellCode } from '../../protocol/codes.ts';
import { CopyField } from '../base/page/copy-field.tsx';

/** Three ways in: a code to read aloud, a link to send, and a square to point a phone at. */
export function Invitation({ code }: { code: string }): VNode {
  const link = new URL(`m/${code}`, document.baseURI).href;
  const isPrivate = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <div class="invitation">
      {!isPrivate && <Square link={link} />}
      <div>
        <p>
          <small>Code</small> <strong class="match-code">{spellCode(code)}</strong>
        </p>
        <CopyField label="Link to this match" text={link} action="Copy link" share={{ url: link }} />
        {isPrivate && (
          <small>
            This link works only on this machine. On another, choose Play together and type the code.
          </small>
        )}
      </div>
    </div>
  );
}

function Square({ link }: { link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const dots = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg class="link-square" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link, as a QR code">
      <path d={dots.join('')} shape-rendering="crispEdges" />
    </svg>
  );
}
