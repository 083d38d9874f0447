import { ImagePlus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messageOf } from '../../../../core/bad-input.ts';
import { t } from '../../../../core/language.ts';
import { sentences, trimmedName } from '../../../../core/words.ts';
import { FileButton, IconButton } from '../../../../ui/widgets/button.tsx';
import { Confirm } from '../../../../ui/widgets/confirm.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { sentence } from '../../../../ui/words.ts';
import {
  addPictures,
  type OwnPicture,
  PICTURE_LIMITS,
  PNG,
  setPicture,
  unlistPicture,
} from '../../../document/own-pictures.ts';
import { placesOfSymbol, removeEverywhere } from '../../../document/edits/symbols.ts';
import type { Editor } from '../state/editor.ts';
import { readPictureFile } from '../state/picture-file.ts';
import { Swatch } from './swatch.tsx';

type Props = { readonly editor: Editor };

/** `onAdded` hears of those that the map had already, too. */
export function AddPictures({ editor, onAdded }: Props & { onAdded: (ids: string[]) => void }): VNode {
  async function add(files: readonly File[]): Promise<void> {
    const { map, notifier } = editor;
    const ids: string[] = [];
    const faults: string[] = [];
    for (const file of files) {
      try {
        const picture = await readPictureFile(file);
        if (editor.readOnly.peek()) return;
        const edit = addPictures(map.meta.pictures, [picture]);
        // The bytes are no part of the step, or each redo would store them again.
        map.apply(edit.filter(({ key }) => key.startsWith(PNG)));
        editor.history.commit(edit);
        const held = edit.length === 0 && map.meta.pictures.find(({ id }) => id === picture.id);
        if (held) notifier.notify(t('The map has that picture already, as {name}.', { name: held.name }));
        ids.push(picture.id);
      } catch (error) {
        faults.push(
          sentence(t('Could not use {name}: {error}', { name: file.name, error: messageOf(error) })),
        );
      }
    }
    if (faults[0])
      notifier.notify(
        sentences(
          faults[0],
          faults.length > 1 && t('{count} more could not be used either.', { count: faults.length - 1 }),
        ),
      );
    if (ids.length > 0) onAdded(ids);
  }
  return (
    <FileButton icon={ImagePlus} onFiles={(files) => void add(files)}>
      {t('Add pictures')}
    </FileButton>
  );
}

export function PicturesDialog({ editor, onClose }: Props & { onClose: () => void }): VNode {
  const { side, count } = PICTURE_LIMITS;
  return (
    <Dialog title={t('Your own pictures')} onClose={onClose}>
      <p class="soft">
        {t(
          'They are placed like any symbol, and go wherever the map goes. A map holds up to {count}, each made no larger than {side} pixels. A clear background looks best.',
          { count, side },
        )}
      </p>
      <AddPictures
        editor={editor}
        onAdded={(ids) => ids.toReversed().forEach((id) => editor.chooseSymbol(id))}
      />
      <ul class="map-stack">
        {editor.meta.value.pictures.map((picture) => (
          <PictureRow key={picture.id} editor={editor} picture={picture} />
        ))}
      </ul>
    </Dialog>
  );
}

function PictureRow({ editor, picture }: Props & { picture: OwnPicture }): VNode {
  const { map, history } = editor;
  const { id, name } = picture;
  const [placed, setPlaced] = useState<number>();

  function rename(input: HTMLInputElement): void {
    input.value = trimmedName(input.value) || name;
    history.commit(setPicture({ ...picture, name: input.value }));
  }

  function remove(): void {
    history.commit([...removeEverywhere(map, id), ...unlistPicture(id)]);
    if (editor.symbol.peek() === id) editor.chooseSymbol('ruin');
  }

  return (
    <li class="map-row">
      <Swatch editor={editor} sample={{ picture }} />
      <div class="field">
        <input
          key={name}
          aria-label={t('Name of {name}', { name })}
          maxLength={PICTURE_LIMITS.name}
          defaultValue={name}
          onChange={({ currentTarget }) => rename(currentTarget)}
        />
      </div>
      <IconButton
        icon={Trash2}
        label={t('Remove {name}', { name })}
        onClick={() => setPlaced(placesOfSymbol(map, id).length)}
      />
      {placed !== undefined && (
        <Confirm
          title={t('Remove {name}?', { name })}
          text={
            placed > 0
              ? t('It will go from {count, plural, one {# hex} other {# hexes}}, in every variant.', {
                  count: placed,
                })
              : t('No hex shows it.')
          }
          action={t('Remove it')}
          onConfirm={remove}
          onClose={() => setPlaced(undefined)}
        />
      )}
    </li>
  );
}
