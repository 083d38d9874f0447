import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { PictureIcon } from '../../../../../ui/canvas/icon.tsx';
import { COLOURS, type Colour, type FieldObject } from '../../../rules/objects.ts';
import { pictureOf } from '../../paint/objects.ts';
import { newObject, type Piece } from '../draft/edits.ts';
import { colourName } from '../words.ts';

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

/** An object as the field paints it. */
export function Swatch({ object }: { object: FieldObject }): VNode {
  const units = 'size' in object ? object.size * 1.25 : object.width + 7;
  return <PictureIcon class="pegs-swatch" pictures={[pictureOf(object, 'beach')]} units={units} />;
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
