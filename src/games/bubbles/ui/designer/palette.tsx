import { Eraser, Minus, Plus } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { frame } from '../../../../ui/canvas/pen.ts';
import { IconButton } from '../../../../ui/widgets/button.tsx';
import { Choice } from '../../../../ui/widgets/fields.tsx';
import { type Bubble, COLOURS, type Content, EMPTY, INDESTRUCTIBLE, Special } from '../../rules/bubbles.ts';
import { DIAMETER } from '../../rules/grid.ts';
import { SECONDS } from '../../rules/design.ts';
import { paintBubble } from '../paint/bubbles.ts';
import { NAMES } from '../words.ts';
import { CYCLE, type Editor } from './editor.ts';

const SWATCH = 120;

export function Palette({ editor }: { editor: Editor }): VNode {
  const { seconds, cannons, rows } = editor.design.value;
  // An imported level, which is narrower, may have three more colours.
  const colours = rows[0]!.length < 12 ? COLOURS : CYCLE;
  const entries: readonly Content[] = [...colours, ...Object.values(Special), INDESTRUCTIBLE, EMPTY];
  return (
    <>
      <div class="bubbles-palette" role="group" aria-label="Palette">
        {entries.map((content) => (
          <button
            key={content}
            type="button"
            aria-pressed={editor.brush.value === content}
            onClick={() => editor.pick(content)}
          >
            {content === EMPTY ? <Eraser size={26} /> : <Swatch bubble={content} />}
            {content === EMPTY ? 'Eraser' : NAMES[content]}
          </button>
        ))}
      </div>
      <div class="bubbles-settings">
        <div class="tools" role="group" aria-label="Time">
          <IconButton
            icon={Minus}
            label="Less time"
            disabled={seconds <= SECONDS.least}
            onClick={() => editor.stepTime(-1)}
          />
          <output class="readout">{seconds} s</output>
          <IconButton
            icon={Plus}
            label="More time"
            disabled={seconds >= SECONDS.most}
            onClick={() => editor.stepTime(1)}
          />
        </div>
        <Choice
          label="Players"
          choices={[
            ['1', '1 player'],
            ['2', '2 players'],
          ]}
          value={String(cannons)}
          onChange={(chosen) => editor.setCannons(chosen === '2' ? 2 : 1)}
        />
      </div>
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
