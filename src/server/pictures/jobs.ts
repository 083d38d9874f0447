import { readPicture } from '../../core/pictures/picture.ts';

export const pictureJobs = {
  /** By their content, whatever their sender calls them. */
  judgePictures: async (files: readonly Uint8Array[]): Promise<{ id: string; type: string }[]> =>
    files.map((file) => readPicture(file)).map(({ id, type }) => ({ id, type })),
};

type PictureJobs = typeof pictureJobs;

declare module '../base/work/thread.ts' {
  interface Jobs extends PictureJobs {}
}
