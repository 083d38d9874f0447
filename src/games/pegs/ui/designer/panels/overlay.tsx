// What floats over the field: the tool's choices, its hint, and the switch for motion.
import { Check, Pause, Play, Undo } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import type { Editor } from '../editor.ts';
import { Panel } from './panel.tsx';
import { Colours, PieceButton } from './swatch.tsx';
import { isFigure, type Tool } from '../draft/tools.ts';
import type { DraftView } from '../view.ts';
import './overlay.css';

export function Overlay({ editor, view }: { editor: Editor; view: DraftView }): VNode {
  const [tool, isPlaying] = [editor.tool.value, view.playing.value];
  const hasPanel = editor.inspected.value !== undefined;
  return (
    <>
      {!hasPanel && <Choices editor={editor} />}
      {editor.plan.value.groups.size > 0 && (
        <div class="pegs-float pegs-playing">
          <IconButton
            icon={isPlaying ? Pause : Play}
            label={isPlaying ? t('Stop the motion') : t('Play the motion')}
            onClick={() => (view.playing.value = !isPlaying)}
          />
        </div>
      )}
      <Panel editor={editor} />
      {tool === 'pen' && editor.anchors.value.length > 1 ? (
        <div class="pegs-float pegs-finish">
          <IconButton icon={Undo} label={t('Take back the last point')} onClick={() => editor.dropAnchor()} />
          <Button icon={Check} look="primary" onClick={() => editor.finishCurve()}>
            {t('Finish the curve')}
          </Button>
        </div>
      ) : (
        !hasPanel && (
          <p class="pegs-tool-hint">
            {editor.steered.value === undefined
              ? hintOf(tool)
              : t('Drag the yellow handle to steer the group')}
          </p>
        )
      )}
    </>
  );
}

function Choices({ editor }: { editor: Editor }): VNode | null {
  const [tool, piece] = [editor.tool.value, editor.piece.value];
  const isCurve = isFigure(tool) && tool !== 'portal';
  if (!isCurve && tool !== 'brick' && tool !== 'paint') return null;
  const forms = [
    ['peg', t('Pegs')],
    ['brick', t('Bricks')],
    ['block', t('Blocks')],
  ] as const;
  const hasColour = piece.form === 'peg' || piece.form === 'brick';
  return (
    <div class="pegs-float pegs-choices">
      {isCurve && (
        <div class="pegs-pieces" role="group" aria-label={t('Made of')}>
          {forms.map(([form, label]) => (
            <PieceButton
              key={form}
              label={label}
              piece={{ ...piece, form }}
              isOn={form === piece.form}
              onPick={() => editor.makeOf({ form })}
            />
          ))}
        </div>
      )}
      {(hasColour || !isCurve) && <Colours piece={piece} onPick={(colour) => editor.makeOf({ colour })} />}
    </div>
  );
}

/** A finger gets no tooltip, and a phone's tools have no names. */
function hintOf(tool: Tool): string {
  return {
    blue: t('Blue peg: tap to add, drag to move, hold to erase'),
    orange: t('Orange peg: tap to add, drag to move, hold to erase'),
    green: t('Green peg: tap to add, drag to move, hold to erase'),
    block: t('Block: tap to add, drag to move, hold to erase'),
    brick: t('Brick: tap to add, drag to move, hold to erase'),
    bumper: t('Bumper: tap to add, drag to move, hold to erase'),
    portal: t('Portals: drag, or tap the two places'),
    paint: t('Paint: tap or rub pegs and bricks'),
    erase: t('Erase: tap, or rub'),
    reshape: t('Rotate/resize: tap an object'),
    select: t('Select: tap, or drag a box'),
    motion: t('Motion: tap a row of objects, or drag a box'),
    line: t('Line: drag, or tap its two ends'),
    arc: t('Arc: draw it, or tap its two ends'),
    ring: t('Ring: drag out from its middle'),
    pen: t('Curve pen: draw freely, or tap point by point'),
  }[tool];
}
