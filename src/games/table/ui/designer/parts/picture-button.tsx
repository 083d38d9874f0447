import { ImageIcon, LoaderCircle } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { about, messageOf } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import type { AddedPicture } from '../../../../../ui/pictures.ts';
import { FileButton } from '../../../../../ui/widgets/button.tsx';
import { sentence } from '../../../../../ui/words.ts';
import type { Editor } from '../state/editor.ts';

type Taker = (picture: AddedPicture, name: string) => void;

/** Rejects with the file's name and what is wrong with it. */
export async function addPicture({ bench }: Editor, file: File): Promise<AddedPicture> {
  try {
    return await bench.pictures.add(file);
  } catch (error) {
    throw about(t('could not use {name}', { name: file.name }), [], error);
  }
}

/** The picture goes to the latest `onAdded`, since the table may have been edited while it was read. */
export function usePictureTaker(
  editor: Editor,
  onAdded: Taker,
  onFault = (text: string) => editor.bench.notify(text),
): [busy: boolean, take: (file: File) => void] {
  const [busy, setBusy] = useState(false);
  const latest = useRef<Taker | undefined>(undefined);
  useLayoutEffect(() => {
    latest.current = onAdded;
    return () => void (latest.current = undefined);
  });
  function take(file: File): void {
    setBusy(true);
    void addPicture(editor, file)
      .then((picture) =>
        latest.current?.(
          picture,
          file.name
            .replace(/\.\w+$/, '')
            .replaceAll('_', ' ')
            .trim(),
        ),
      )
      .catch((error: unknown) => onFault(sentence(messageOf(error))))
      .finally(() => setBusy(false));
  }
  return [busy, take];
}

type Props = {
  editor: Editor;
  onAdded: Taker;
  onFault?: (text: string) => void;
  children: ComponentChildren;
};

export function PictureButton({ editor, onAdded, onFault, children }: Props): VNode {
  const [busy, take] = usePictureTaker(editor, onAdded, onFault);
  return (
    <FileButton icon={busy ? LoaderCircle : ImageIcon} onFile={take}>
      {busy ? t('Reading…') : children}
    </FileButton>
  );
}

/** Takes the pictures that are dropped on the page. */
export function useDropped({ dropped }: Editor, take: (files: readonly File[]) => void): void {
  const files = dropped.value;
  useLayoutEffect(() => {
    if (files.length === 0) return;
    dropped.value = [];
    take(files);
  }, [files]);
}
