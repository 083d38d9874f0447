import { Check, Copy, Share2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { spellCode } from '../../protocol/codes.ts';
import { copyField } from '../../ui/clipboard.ts';
import { Button } from '../../ui/widgets/button.tsx';

/** Three ways in: a code to read aloud, a link to send, and a square to point a phone at. */
export function Invitation({ code }: { code: string }): VNode {
  const link = new URL(`m/${code}`, document.baseURI).href;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const isPrivate = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  return (
    <div class="invitation">
      {!isPrivate && <Square link={link} />}
      <div>
        <p>
          <small>Code</small> <strong class="match-code">{spellCode(code)}</strong>
        </p>
        <label class="field">
          <span class="unseen">Link to this match</span>
          <input ref={field} readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
        <div class="buttons" aria-live="polite">
          <Button icon={copied ? Check : Copy} onClick={() => void copyField(field.current!).then(setCopied)}>
            {copied ? 'Copied' : 'Copy link'}
          </Button>
          {'share' in navigator && (
            // It rejects when the player changes their mind.
            <Button icon={Share2} onClick={() => void navigator.share({ url: link }).catch(() => {})}>
              Share
            </Button>
          )}
        </div>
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
