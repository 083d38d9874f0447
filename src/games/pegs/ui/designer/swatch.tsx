import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { frame } from '../../../../ui/canvas/pen.ts';
import { COLOURS, type Colour, type FieldObject } from '../../rules/objects.ts';
import { paintObject } from '../paint/objects.ts';
import { newObject, type Piece } from './edits.ts';
import { colourName } from './words.ts';

const PIXELS = 30;
const ORIGIN = { x: 0, y: 0 };

/** A block is shown short, or it would be a mere line. */
export function sampleOf(piece: Piece): FieldObject {
  const object = newObject(piece, ORIGIN);
  return object.kind === 'block'
    ? { ...object, width: 44 }
    : object.kind === 'brick'
      ? { ...object, width: 38, radius: 60 }
      : object;
}

/** An object at the origin, as the field paints it. */
export function Swatch({ object }: { object: FieldObject }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const size = Math.round(PIXELS * devicePixelRatio);
    const pen = Object.assign(canvas.current!, { width: size, height: size }).getContext('2d')!;
    const across = 'size' in object ? object.size * 1.25 : object.width + 7;
    frame(pen, { x: size / 2, y: size / 2, scale: size / across });
    paintObject(pen, object);
  }, [JSON.stringify(object)]);
  return <canvas ref={canvas} class="pegs-swatch" aria-hidden="true" />;
}

type PickProps = { label: string; piece: Piece; isOn: boolean; onPick: () => void };

export function PieceButton({ label, piece, isOn, onPick }: PickProps): VNode {
  return (
    <button
      type="button"
      class="pegs-tool"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={onPick}
    >
      <Swatch object={sampleOf(piece)} />
    </button>
  );
}

export function Colours({ piece, onPick }: { piece: Piece; onPick: (colour: Colour) => void }): VNode {
  return (
    <div class="pegs-pieces" role="group" aria-label={t('Colour')}>
      {COLOURS.map((colour) => (
        <PieceButton
          key={colour}
          label={colourName(colour)}
          piece={{ form: piece.form === 'brick' ? 'brick' : 'peg', colour }}
          isOn={colour === piece.colour}
          onPick={() => onPick(colour)}
        />
      ))}
    </div>
  );
}
