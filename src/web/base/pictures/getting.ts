import { headOf } from '../../../core/pictures/picture.ts';
import { keptPictures } from './database.ts';

export async function getPicture(id: string): Promise<Blob> {
  const [kept] = await keptPictures([id]);
  if (!kept) throw new Error('this device does not have the picture');
  return new Blob([new Uint8Array(kept.bytes)], { type: headOf(kept.bytes).type });
}
