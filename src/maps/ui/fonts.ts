import italic from '@expo-google-fonts/literata/500Medium_Italic/Literata_500Medium_Italic.ttf?url';
import upright from '@expo-google-fonts/literata/600SemiBold/Literata_600SemiBold.ttf?url';
import { FONT_NAMES } from '../../core/font-names.ts';
import { t } from '../../core/language.ts';
import type { FontFiles } from '../drawing/text.ts';
import { forgetSprites, scratch } from './scratch.ts';

/** A worker has its fonts here, and a page on its document. */
declare const fonts: FontFaceSet;

let loading: Promise<void> | undefined;

/** Makes the map's lettering available to canvases. After a failure, the next call tries again. */
export function loadFonts(): Promise<void> {
  const faces = (): FontFace[] => [
    new FontFace(FONT_NAMES.upright, `url("${upright}")`),
    new FontFace(FONT_NAMES.italic, `url("${italic}")`),
  ];
  return (loading ??= Promise.all(faces().map((face) => face.load())).then(
    (loaded) => {
      for (const face of loaded) (typeof document === 'object' ? document.fonts : fonts).add(face);
      return forgetSprites();
    },
    (error: unknown) => {
      loading = undefined;
      throw error;
    },
  ));
}

export async function fetchFonts(): Promise<FontFiles> {
  const fetched = async (address: string): Promise<Uint8Array> => {
    const response = await fetch(address);
    if (!response.ok)
      throw new Error(t('the map’s font could not be loaded ({status})', { status: response.status }));
    return new Uint8Array(await response.arrayBuffer());
  };
  const files = await Promise.all([fetched(upright), fetched(italic), loadFonts()]);
  return { upright: files[0], italic: files[1], canvases: () => scratch };
}
