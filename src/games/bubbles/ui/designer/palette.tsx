import { Eraser } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { PictureIcon } from '../../../../ui/canvas/icon.tsx';
import { COLOURS, type Content, EMPTY, INDESTRUCTIBLE, Special } from '../../rules/bubbles.ts';
import { IMPORTED } from '../../rules/design.ts';
import { BUBBLE } from '../paint/bubbles.ts';
import { NAMES } from '../words.ts';
import { CYCLE, type Editor } from './editor.ts';
import { Settings } from './settings.tsx';

export function Palette({ editor }: { editor: Editor }): VNode {
  const { rows } = editor.design.value;
  // An imported level, which is narrower, may have three more colours, and so may a copy of a built-in one.
  const isRich = useRef(false);
  isRich.current ||= COLOURS.some((colour) => !CYCLE.includes(colour) && rows.join('').includes(colour));
  const colours = isRich.current || rows[0]!.length === IMPORTED.columns ? COLOURS : CYCLE;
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
            {content === EMPTY ? (
              <Eraser size={26} />
            ) : (
              <PictureIcon pictures={[BUBBLE(content)]} units={68} />
            )}
            {content === EMPTY ? t('Eraser') : NAMES[content]}
          </button>
        ))}
      </div>
      <Settings editor={editor} />
    </>
  );
}
