import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { MOST_PICTURES } from '../../../../../core/pictures/ids.ts';
import type { AddedPicture } from '../../../../../ui/pictures.ts';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { Fault } from '../parts/layout.tsx';
import { addPicture } from '../parts/picture-button.tsx';
import { paired, PAIRINGS, type Pairing } from '../reading/pairing.ts';
import type { Editor } from '../state/editor.ts';
import { Progress, StockPictures } from './stock.tsx';

type Named = AddedPicture & { readonly name: string };
type Props = { readonly editor: Editor; readonly files: readonly File[]; readonly onClose: () => void };

const MOST_FAULTS = 5;

export function PicturesDialog({ editor, files, onClose }: Props): VNode {
  const [done, setDone] = useState(0);
  const [read, setRead] = useState<{ pictures: Named[]; faults: string[] }>();
  const [pairing, setPairing] = useState<Pairing>('names');
  useLayoutEffect(() => {
    const closed = new AbortController();
    async function readAll(): Promise<void> {
      const [pictures, faults]: [Named[], string[]] = [[], []];
      if (files.length > MOST_PICTURES)
        return setRead({
          pictures,
          faults: [t('A table has at most {most} pictures.', { most: MOST_PICTURES })],
        });
      for (const [index, file] of files.entries()) {
        if (closed.signal.aborted) return;
        setDone(index);
        try {
          pictures.push({ ...(await addPicture(editor, file)), name: file.name });
        } catch (error) {
          faults.push(sentence(messageOf(error)));
        }
      }
      setRead({ pictures, faults });
    }
    setRead(undefined);
    void readAll();
    return () => closed.abort();
  }, [files]);
  const pictured = useMemo(
    () =>
      paired(read?.pictures ?? [], pairing).map(({ name, front, back }) => ({
        name,
        count: 1,
        faces: back ? [front, back] : [front],
      })),
    [read, pairing],
  );

  return (
    <Dialog title={t('Counters from pictures')} wide onClose={onClose}>
      {!read && <Progress label={t('Reading the pictures')} done={done} of={files.length} />}
      {read?.faults.slice(0, MOST_FAULTS).map((fault) => (
        <Fault key={fault} text={fault} />
      ))}
      {read && read.faults.length > MOST_FAULTS && (
        <Fault text={t('{count} files in all are left out.', { count: read.faults.length })} />
      )}
      {read && read.pictures.length > 1 && (
        <Select label={t('Backs')} choices={PAIRINGS} value={pairing} onChange={setPairing} />
      )}
      {pictured.length > 0 && <StockPictures editor={editor} pictured={pictured} onDone={onClose} />}
    </Dialog>
  );
}
