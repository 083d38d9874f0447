import { readPicture } from '../../core/pictures/picture.ts';

/** By its content, whatever its sender calls it. */
async function judgePicture(file: Uint8Array): Promise<{ id: string; type: string }> {
  const { id, type } = readPicture(file);
  return { id, type };
}

export const pictureJobs = {
  judgePicture,
  judgePictures: (files: readonly Uint8Array[]): Promise<{ id: string; type: string }[]> =>
    Promise.all(files.map(judgePicture)),
};

type PictureJobs = typeof pictureJobs;

declare module '../base/work/thread.ts' {
  interface Jobs extends PictureJobs {}
}
