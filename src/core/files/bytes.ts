import { checkSize } from '../bad-input.ts';

type ChosenFile = { readonly size: number; arrayBuffer(): Promise<ArrayBuffer> };

/** A file that is past the limit is refused before it is read. */
export async function bytesOf(file: ChosenFile, limit: number): Promise<Uint8Array<ArrayBuffer>> {
  checkSize(file.size, limit);
  return new Uint8Array(await file.arrayBuffer());
}
