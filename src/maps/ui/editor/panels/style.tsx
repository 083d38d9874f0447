import { Palette } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { type Bounds, hexesIn } from '../../../../kits/hex/index.ts';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Choice, TextField } from '../../../../ui/widgets/fields.tsx';
import { variantName } from '../../../copies/words.ts';
import { type MapStyle, setCaption, setStyle, STYLES } from '../../../document/meta.ts';
import type { Sheet } from '../../../document/sheet.ts';
import { labelOf } from '../../../document/words.ts';
import { overview } from '../../previews.ts';
import type { Editor } from '../state/editor.ts';
import './style.css';

type Props = { readonly editor: Editor };

/** Of a sample: hexes a side, and pixels. */
const [ACROSS, PIXELS] = [6, 256];

export function StyleButton({ editor }: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="button quiet map-entry" type="button" onClick={() => setOpen(true)}>
        <Palette class="map-swatch" strokeWidth={1.5} />
        {t('Style')}
      </button>
      {open && <StyleDialog editor={editor} onClose={() => setOpen(false)} />}
    </>
  );
}

export function StyleDialog({ editor, onClose }: Props & { onClose: () => void }): VNode {
  const [sheet, variant] = [editor.sheet.value, editor.variant.value];
  const [piece] = useState(() => ({ ...sheet, bounds: liveliest(sheet) }));
  return (
    <Dialog title={t('Style')} onClose={onClose}>
      <div class="map-styles">
        <Choice
          label={t('The map is drawn and printed in')}
          choices={STYLES.map((style) => [
            style,
            <>
              <Sample sheet={piece} style={style} />
              {labelOf(style)}
            </>,
          ])}
          value={sheet.style}
          onChange={(style) => editor.history.commit(setStyle(style))}
        />
      </div>
      <TextField
        label={t('Caption of {variant}, for prints', { variant: variantName(editor.map, variant) })}
        placeholder={t('Such as: Borders are approximate')}
        value={sheet.caption ?? ''}
        onInput={(caption) => editor.history.commit(setCaption(variant, caption), `caption ${variant}`)}
      />
    </Dialog>
  );
}

function Sample({ sheet, style }: { sheet: Sheet; style: MapStyle }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const picture = overview({ ...sheet, style }, PIXELS, PIXELS);
    Object.assign(canvas.current!, { width: picture.width, height: picture.height });
    canvas.current!.getContext('2d')!.drawImage(picture, 0, 0);
  }, [sheet, style]);
  return <canvas ref={canvas} aria-hidden="true" />;
}

/** The block that has the most kinds of thing in it. */
function liveliest(sheet: Sheet): Bounds {
  const { left, top, right, bottom } = sheet.bounds;
  let best = { block: sheet.bounds, kinds: -1 };
  for (let y = top; y <= Math.max(top, bottom - ACROSS + 1); y += ACROSS) {
    for (let x = left; x <= Math.max(left, right - ACROSS + 1); x += ACROSS) {
      const block = {
        left: x,
        top: y,
        right: Math.min(right, x + ACROSS - 1),
        bottom: Math.min(bottom, y + ACROSS - 1),
      };
      const things = new Set<unknown>();
      for (const hex of hexesIn(block)) {
        const { terrain, cover, settlement } = sheet.hex(hex);
        things.add(terrain).add(cover).add(settlement);
      }
      if (things.size > best.kinds) best = { block, kinds: things.size };
    }
  }
  return best.block;
}
