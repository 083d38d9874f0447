import type { Font, Subset } from 'fontkit/core';
import { openFont } from '../open-font.ts';
import { decimal, hex4, type PdfFile, utf16 } from './file.ts';

/** The operators that show some text, and its width in ems. */
type Run = { readonly shown: string; readonly width: number };

/** A face, of which only the glyphs that were used go into the file. */
export class PdfFont {
  readonly #font: Font;
  readonly #subset: Subset;
  /** By a glyph's number in the subset. 0 is the box that stands for a missing letter. */
  readonly #glyphs: { width: number; text: string }[] = [];
  readonly #runs = new Map<string, Run>();

  constructor(file: Uint8Array) {
    this.#font = openFont(file);
    this.#subset = this.#font.createSubset();
  }

  get used(): boolean {
    return this.#glyphs.length > 0;
  }

  run(text: string): Run {
    // Shaping is slow, and every hex has a number.
    if (/^\d{2,}$/.test(text)) {
      const digits = Array.from(text, (digit) => this.run(digit));
      return {
        shown: digits.map(({ shown }) => shown).join(''),
        width: digits.reduce((sum, { width }) => sum + width, 0),
      };
    }
    let run = this.#runs.get(text);
    if (!run) this.#runs.set(text, (run = this.#shape(text)));
    return run;
  }

  embed(file: PdfFile, tag: string): string {
    const { postscriptName, bbox, ascent, descent, capHeight, italicAngle } = this.#font;
    const name = `/${tag}+${postscriptName}`;
    const program = this.#subset.encode();
    const box = [bbox.minX, bbox.minY, bbox.maxX, bbox.maxY].map((length) => this.#thousandths(length));
    const descriptor = file.add(
      `<</Type/FontDescriptor/FontName${name}/Flags 6/FontBBox[${box.join(' ')}]/ItalicAngle ${decimal(italicAngle)}/StemV 80` +
        `/Ascent ${this.#thousandths(ascent)}/Descent ${this.#thousandths(descent)}/CapHeight ${this.#thousandths(capHeight)}` +
        `/FontFile2 ${file.addStream(program, `/Length1 ${program.length}`)}>>`,
    );
    const widths = Array.from(this.#glyphs, (glyph) => this.#thousandths(glyph?.width ?? 0));
    const glyphs = file.add(
      `<</Type/Font/Subtype/CIDFontType2/BaseFont${name}/FontDescriptor ${descriptor}/CIDToGIDMap/Identity` +
        `/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W[0[${widths.join(' ')}]]>>`,
    );
    return file.add(
      `<</Type/Font/Subtype/Type0/BaseFont${name}/Encoding/Identity-H/DescendantFonts[${glyphs}]/ToUnicode ${file.addStream(this.#letters())}>>`,
    );
  }

  #shape(text: string): Run {
    const { glyphs, positions } = this.#font.layout(text);
    let [shown, pen, reached] = ['', 0, 0];
    for (const [index, { id, advanceWidth, codePoints }] of glyphs.entries()) {
      const { xAdvance, xOffset, yOffset } = positions[index]!;
      const number = this.#subset.includeGlyph(id);
      this.#glyphs[number] ??= {
        width: advanceWidth,
        text: id === 0 ? '\uFFFD' : String.fromCodePoint(...codePoints),
      };
      const back = this.#thousandths(reached - pen - xOffset);
      const glyph = `${back === '0' ? '' : back}<${hex4(number)}>`;
      // An accent may have to be raised, by a length in the text's own space, where an em is 1.
      shown += yOffset === 0 ? glyph : `]TJ ${decimal(yOffset / this.#font.unitsPerEm)} Ts[${glyph}]TJ 0 Ts[`;
      reached = pen + xOffset + advanceWidth;
      pen += xAdvance;
    }
    return { shown, width: pen / this.#font.unitsPerEm };
  }

  /** What each glyph means, so that names can be searched for and copied. */
  #letters(): string {
    const pairs = this.#glyphs.flatMap(({ text }, number) =>
      text ? `1 beginbfchar <${hex4(number)}> <${utf16(text)}> endbfchar` : [],
    );
    return [
      '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
      '/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def /CMapName /Adobe-Identity-UCS def /CMapType 2 def',
      '1 begincodespacerange <0000> <ffff> endcodespacerange',
      ...pairs,
      'endcmap CMapName currentdict /CMap defineresource pop end end',
    ].join('\n');
  }

  #thousandths(length: number): string {
    return decimal((1000 * length) / this.#font.unitsPerEm, 1);
  }
}
