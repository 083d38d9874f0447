import { BadInput } from '../../../core/bad-input.ts';
import type { AddedPicture } from '../../../ui/pictures.ts';

export interface PictureJobs {
  addPicture(file: Blob): Promise<AddedPicture>;
}

declare module '../work/workers.ts' {
  interface Jobs extends PictureJobs {}
}

export const pictureJobs: PictureJobs = {
  async addPicture(file) {
    const [{ readPicture }, { keepPictures }] = await Promise.all([
      import('../../../core/pictures/picture.ts'),
      import('./database.ts'),
    ]);
    const picture = readPicture(new Uint8Array(await file.arrayBuffer()));
    // A photograph may say that it is to be turned, so its size is the one that it is shown at.
    const shown = await createImageBitmap(file).catch(() => {
      throw new BadInput('it is damaged: this browser cannot draw it');
    });
    const { width, height } = shown;
    shown.close();
    await keepPictures([picture]);
    return { id: picture.id, width, height };
  },
};
