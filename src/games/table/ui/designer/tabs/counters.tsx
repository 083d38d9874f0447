import { Images, Plus, Scissors, Sheet as SheetIcon, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { Button, FileButton } from '../../../../../ui/widgets/button.tsx';
import { countsIn, type Kind, type Marker, openingOf, type Table } from '../../../rules/table.ts';
import { CutDialog } from '../dialogs/cut.tsx';
import { PicturesDialog } from '../dialogs/pictures.tsx';
import { SpreadsheetDialog } from '../dialogs/spreadsheet.tsx';
import { FaceForm } from '../parts/face-form.tsx';
import { Name } from '../parts/fields.tsx';
import { Head, Panel, Sheet } from '../parts/layout.tsx';
import { useDropped } from '../parts/picture-button.tsx';
import { FacePicture, KindTiles, Tile } from '../parts/tiles.tsx';
import { isSpreadsheet } from '../reading/cells.ts';
import type { Editor } from '../state/editor.ts';
import { freshName, USUAL, withItem, without } from '../state/edits.ts';
import { KindForm } from './kind-form.tsx';

type Open = 'spreadsheet' | 'cut' | readonly File[] | undefined;

export function CountersTab({ editor }: { editor: Editor }): VNode {
  const table = editor.table.value;
  const [kind, marker] = [editor.chosen('kinds'), editor.chosen('markers')];
  const [open, setOpen] = useState<Open>();
  const close = (): void => setOpen(undefined);
  const cells = typeof open === 'object' ? open.find(isSpreadsheet) : undefined;
  const counts = useMemo(() => countsIn(table, openingOf(table)), [table]);
  useDropped(editor, setOpen);
  const addMarker = (): void =>
    editor.add('markers', {
      ...freshName(table.markers, t('Marker')),
      face: { shape: 'round', colour: '#f1ece0', symbol: 'blast' },
    });
  return (
    <>
      <Sheet label={t('Counters and cards')}>
        <div class="maker-adders">
          <Button icon={Plus} onClick={() => editor.add('kinds', newCounter(table))}>
            {t('Counter')}
          </Button>
          <Button icon={Plus} onClick={() => editor.add('kinds', newCard(table))}>
            {t('Card')}
          </Button>
          <Button icon={Plus} onClick={addMarker}>
            {t('Marker')}
          </Button>
          <Button icon={SheetIcon} onClick={() => setOpen('spreadsheet')}>
            {t('From a spreadsheet')}
          </Button>
          <FileButton icon={Images} onFiles={setOpen}>
            {t('From pictures')}
          </FileButton>
          <Button icon={Scissors} onClick={() => setOpen('cut')}>
            {t('Cut up a sheet')}
          </Button>
        </div>
        {table.kinds.length === 0 && (
          <p class="soft">
            {t(
              'Make counters and cards one at a time, or many at once from a spreadsheet or from pictures. A marker is a badge that any piece can wear.',
            )}
          </p>
        )}
        {table.markers.length > 0 && (
          <section class="maker-group" aria-label={t('Markers')}>
            <h2>{t('Markers')}</h2>
            <div class="maker-tiles">
              {table.markers.map(({ id, name, face }) => (
                <Tile
                  key={id}
                  name={name}
                  on={id === marker?.id}
                  onClick={() => editor.choose({ list: 'markers', id })}
                >
                  <FacePicture editor={editor} face={face} size={44} />
                </Tile>
              ))}
            </div>
          </section>
        )}
        <KindTiles
          editor={editor}
          size={72}
          isOn={({ id }) => id === kind?.id}
          detailOf={({ id, endless }) =>
            endless ? t('in the supply') : counts.has(id) ? `× ${counts.get(id)}` : t('not placed')
          }
          onChoose={({ id }) => editor.choose({ list: 'kinds', id })}
          forAll={(kinds) => (
            <Button
              icon={Trash2}
              look="quiet"
              onClick={() =>
                editor.changeAndCount(
                  without(
                    table,
                    'kinds',
                    kinds.map(({ id }) => id),
                  ),
                  t('Deleted {count, plural, one {# counter} other {# counters}}.', { count: kinds.length }),
                )
              }
            >
              {t('Delete these {count}', { count: kinds.length })}
            </Button>
          )}
        />
      </Sheet>
      {kind && <KindForm key={kind.id} editor={editor} kind={kind} />}
      {marker && <MarkerForm key={marker.id} editor={editor} marker={marker} />}
      {(open === 'spreadsheet' || cells) && (
        <SpreadsheetDialog editor={editor} dropped={cells} onClose={close} />
      )}
      {open === 'cut' && <CutDialog editor={editor} onClose={close} />}
      {typeof open === 'object' && !cells && <PicturesDialog editor={editor} files={open} onClose={close} />}
    </>
  );
}

/** Of the same side as the last one, since counters are made an army at a time. */
function newCounter({ kinds, sides }: Table): Kind {
  const side = sides.find(({ id }) => id === kinds.at(-1)?.side) ?? sides[0]!;
  const face = { colour: side.colour, symbol: 'infantry', unitSize: 'division', figures: '4-4' } as const;
  return {
    ...freshName(kinds, t('Infantry')),
    side: side.id,
    width: USUAL.counter,
    height: USUAL.counter,
    faces: [face],
    endless: true,
  };
}

function newCard({ kinds }: Table): Kind {
  const named = freshName(kinds, t('Card'));
  const face = { shape: 'card', colour: '#4d7a3c', symbol: 'star', name: named.name } as const;
  return { ...named, ...USUAL.card, faces: [face] };
}

function MarkerForm({ editor, marker }: { editor: Editor; marker: Marker }): VNode {
  return (
    <Panel label={t('Marker')}>
      <Head editor={editor} list="markers" item={marker}>
        <FacePicture editor={editor} face={marker.face} size={64} />
      </Head>
      <Name value={marker.name} onChange={(name) => editor.edit('markers', marker, { name })} />
      <FaceForm
        editor={editor}
        face={marker.face}
        onChange={(face, run) =>
          editor.change(
            withItem(editor.table.peek(), 'markers', { ...marker, face }),
            run && `${marker.id} ${run}`,
          )
        }
      />
    </Panel>
  );
}
