/** The pictures that levels name by their ids. They come from this device, or else from its server. */
export interface Pictures {
  /** A PNG, JPEG, GIF or WebP file. It rejects, and says why, if that is not to be had. */
  get(id: string): Promise<Blob>;
}

/** The size is in pixels. */
export type AddedPicture = { readonly id: string; readonly width: number; readonly height: number };

export interface PictureShelf extends Pictures {
  /** Keeps a picture for as long as a level names it. Any other format becomes PNG. Rejects with `BadInput`. */
  add(file: Blob): Promise<AddedPicture>;
}
