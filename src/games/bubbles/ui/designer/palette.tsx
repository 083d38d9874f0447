import { Eraser } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { frame } from '../../../../ui/canvas/pen.ts';
import { type Bubble, COLOURS, type Content, EMPTY, INDESTRUCTIBLE, Special } from '../../rules/bubbles.ts';
import { DIAMETER } from '../../rules/grid.ts';
import { paintBubble } from '../paint/bubbles.ts';
import { NAMES } from '../words.ts';
import { CYCLE, type Editor } from './editor.ts';
import { Settings } from './settings.tsx';

const SWATCH = 120;

export function Palette({ editor }: { editor: Editor }): VNode {
  const { rows } = editor.design.value;
  // An imported level, which is narrower, may have three more colours, and so may a copy of a built-in one.
  const isRich = useRef(false);
  isRich.current ||= COLOURS.some((colour) => !CYCLE.includes(colour) && rows.join('').includes(colour));
  const colours = isRich.current || rows[0]!.length < 12 ? COLOURS : CYCLE;
  const entries: readonly Content[] = [...colours, ...Object.values(Special), INDESTRUCTIBLE, EMPTY];
  return (
    <>
      <div class="bubbles-palette" role="group" aria-label={t('Palette')}>
        {entries.map((content) => (
          <button
            key={content}
            type="button"
            aria-pressed={editor.brush.value === content}
            onClick={() => editor.pick(content)}
          >
            {content === EMPTY ? <Eraser size={26} /> : <Swatch bubble={content} />}
            {content === EMPTY ? t('Eraser') : NAMES[content]}
          </button>
        ))}
      </div>
      <Settings editor={editor} />
    </>
  );
}

function Swatch({ bubble }: { bubble: Bubble }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const pen = canvas.current!.getContext('2d')!;
    frame(pen, { x: SWATCH / 2, y: SWATCH / 2, scale: SWATCH / DIAMETER });
    paintBubble(pen, bubble);
  }, [bubble]);
  return <canvas ref={canvas} width={SWATCH} height={SWATCH} aria-hidden="true" />;
}
