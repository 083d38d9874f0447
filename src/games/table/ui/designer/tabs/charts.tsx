import { Plus, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import type { AddedPicture } from '../../../../../ui/pictures.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import { type Chart, LIMITS } from '../../../rules/table.ts';
import { ChartView } from '../../board/chart.tsx';
import { Lines, Name, Row, Words } from '../parts/fields.tsx';
import { Panel, Sheet } from '../parts/layout.tsx';
import { PictureButton, useDropped, usePictureTaker } from '../parts/picture-button.tsx';
import { chartRows } from '../reading/cells.ts';
import { sizeOfPicture } from '../state/board-edits.ts';
import type { Editor } from '../state/editor.ts';
import { freshName, withItem, patched } from '../state/edits.ts';

const pictureOf = (picture: AddedPicture): NonNullable<Chart['picture']> => ({
  id: picture.id,
  ...sizeOfPicture(picture),
});

export function ChartsTab({ editor }: { editor: Editor }): VNode {
  const table = editor.table.value;
  const { charts } = table;
  const chart = editor.chosen('charts') ?? charts[0];
  const [, take] = usePictureTaker(editor, (picture, name) =>
    editor.add('charts', { ...freshName(charts, name || t('Chart')), picture: pictureOf(picture) }),
  );
  useDropped(editor, ([file]) => take(file!));
  const add = (
    <Button icon={Plus} onClick={() => editor.add('charts', freshName(charts, t('Chart')))}>
      {chart ? t('Add') : t('Add a chart')}
    </Button>
  );
  if (!chart) {
    return (
      <Sheet label={t('Charts')}>
        <div class="maker-adders">{add}</div>
        <p class="soft">
          {t(
            'A chart is something for the players to read, such as the rules or a table of results. It may have text, rows of cells and a picture.',
          )}
        </p>
      </Sheet>
    );
  }
  return (
    <>
      <Sheet label={t('The chart as players see it')}>
        <div class="maker-form maker-column">
          <h2 class="user-text">{chart.name}</h2>
          <ChartView chart={chart} images={editor.images} />
        </div>
      </Sheet>
      <Panel label={t('Chart')}>
        <Row>
          <Select
            label={t('Chart')}
            choices={charts.map(({ id, name }) => [id, name] as const)}
            value={chart.id}
            onChange={(id) => editor.choose({ list: 'charts', id })}
          />
          {add}
        </Row>
        <div key={chart.id} class="maker-form">
          <Row>
            <Name value={chart.name} onChange={(name) => editor.edit('charts', chart, { name })} />
            <IconButton
              icon={Trash2}
              label={t('Delete {name}', { name: chart.name })}
              onClick={() => editor.remove('charts', chart)}
            />
          </Row>
          <Words
            label={t('Text')}
            rows={4}
            most={LIMITS.text}
            value={chart.text}
            onChange={(text) =>
              editor.change(withItem(table, 'charts', patched(chart, { text })), `${chart.id} text`)
            }
          />
          <Lines
            label={t('Cells, pasted from a spreadsheet or parted by |')}
            hint={t('Die | 1:1 | 2:1\n1 | AE | AR')}
            value={chart.rows?.map((cells) => cells.join(' | ')) ?? []}
            onChange={(lines, text) =>
              editor.edit('charts', chart, { rows: lines.length > 0 ? chartRows(text) : undefined })
            }
          />
          <Row>
            <PictureButton
              editor={editor}
              onAdded={(picture) => editor.edit('charts', chart, { picture: pictureOf(picture) })}
            >
              {chart.picture ? t('Another picture') : t('Add a picture')}
            </PictureButton>
            {chart.picture && (
              <IconButton
                icon={X}
                label={t('Remove the picture')}
                onClick={() => editor.edit('charts', chart, { picture: undefined })}
              />
            )}
          </Row>
        </div>
      </Panel>
    </>
  );
}
