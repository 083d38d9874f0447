// Words with a letter that the embedded font lacks go into a PDF as a picture. A canvas draws it with the computer's
// fonts, and also joins Arabic and orders it from the right, which PDFKit cannot.
import { create } from 'fontkit';
import { encodePng } from '../../document/pixels/png.ts';
import { CanvasPen, Sprites } from '../../drawing/canvas-pen.ts';
import type { Face, Lettering } from '../../drawing/pen.ts';
import { type Raster, readRaster } from '../../drawing/raster.ts';
import type { TextSurface } from '../../drawing/surface.ts';
import { type FontFiles, fontOf, SHARE_BEFORE } from '../../drawing/text.ts';
import type { Rect } from '../../../kits/hex/index.ts';
import { lettersLacking, undrawable } from '../lacking.ts';
import { IN_BOTH_FONTS } from '../letters.ts';

/** Pixels to the em, which is 600 to the inch for letters of 4 mm. */
const EM = 96;
/** In ems, with room for a halo and for marks above and below. */
const ROOM = { above: 1.25, below: 0.75, beside: 0.25 };

/** The box is in ems, from where the baseline is anchored. */
type Pictured = { readonly raster: Raster; readonly box: Rect };

export class PicturedText {
  readonly #fonts: FontFiles;
  readonly #faces = new Map<Face, ReturnType<typeof create>>();
  readonly #lacking = new Set<string>();
  readonly #pictures = new Map<string, Pictured>();
  #canvases: { newSurface: ((width: number, height: number) => TextSurface) | undefined } | undefined;

  constructor(fonts: FontFiles) {
    this.#fonts = fonts;
  }

  /** Of the letters that have been written so far. */
  get warnings(): string[] {
    const surface = this.#canvases?.newSurface?.(1, 1);
    return lettersLacking(surface ? undrawable(this.#lacking, surface) : [...this.#lacking]);
  }

  /** Undefined if the font will do, or if there is no canvas. */
  of(text: string, lettering: Lettering): Pictured | undefined {
    const { face, size, halo, spacing = 0, align } = lettering;
    const lacking = Array.from(text).filter(
      (letter) => !IN_BOTH_FONTS.test(letter) && !this.#has(face, letter),
    );
    if (lacking.length === 0) return undefined;
    for (const letter of lacking) this.#lacking.add(letter);
    const { newSurface } = (this.#canvases ??= { newSurface: this.#fonts.canvases?.() });
    if (!newSurface) return undefined;

    const inEms: Lettering = {
      ...lettering,
      size: 1,
      ...(halo && { halo: { ...halo, width: Number((halo.width / size).toFixed(2)) } }),
    };
    const key = JSON.stringify([text, inEms]);
    const known = this.#pictures.get(key);
    if (known) return known;
    const ruler = newSurface(1, 1);
    ruler.font = fontOf(face, EM);
    const length = ruler.measureText(text).width + spacing * EM * text.length;
    const [width, height] = [Math.ceil(length + 2 * ROOM.beside * EM), (ROOM.above + ROOM.below) * EM];
    const [left, top] = [ROOM.beside * EM + length * SHARE_BEFORE[align], ROOM.above * EM];
    const surface = newSurface(width, height);
    new CanvasPen(surface, new Sprites(EM, newSurface), left, top).write(text, 0, 0, inEms);
    const pixels = new Uint8Array(surface.getImageData(0, 0, width, height).data);
    const pictured = {
      raster: readRaster(encodePng(width, height, pixels)),
      box: { x: -left / EM, y: -ROOM.above, width: width / EM, height: height / EM },
    };
    this.#pictures.set(key, pictured);
    return pictured;
  }

  #has(face: Face, letter: string): boolean {
    if (!this.#faces.has(face)) this.#faces.set(face, create(this.#fonts[face]));
    const font = this.#faces.get(face)!;
    return (
      /\p{Default_Ignorable_Code_Point}/u.test(letter) ||
      ('hasGlyphForCodePoint' in font && font.hasGlyphForCodePoint(letter.codePointAt(0)!))
    );
  }
}
