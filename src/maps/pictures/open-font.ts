// fontkit's core leaves out the formats and scripts that the map's font does not have.
import { create, type Font, registerFormat } from 'fontkit/core';
import { TTFFont } from 'fontkit/formats/TTFFont';

registerFormat(TTFFont);

export function openFont(file: Uint8Array): Font {
  const font = create(file);
  if ('fonts' in font) throw new Error('the map’s font is a collection');
  return font;
}
