import { ArrowUpToLine, Grid3x3, Inbox, ListOrdered, MapIcon, Plus, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { times } from '../../../../../core/lists.ts';
import type { AddedPicture } from '../../../../../ui/pictures.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import { type Board, PAPER, type PlainBoard } from '../../../rules/table.ts';
import { SetUpBoard } from '../../board/set-up-board.tsx';
import { FitDialog } from '../dialogs/fit.tsx';
import { MapDialog } from '../dialogs/map.tsx';
import { Amount, Colour, Lines, Name, Row } from '../parts/fields.tsx';
import { Panel } from '../parts/layout.tsx';
import { PictureButton, useDropped, usePictureTaker } from '../parts/picture-button.tsx';
import { isBare, sizeOfPicture, withBoard, withBoardScaled } from '../state/board-edits.ts';
import type { Editor } from '../state/editor.ts';
import { freshName, hexBoard, type Patch, patched, withItem } from '../state/edits.ts';
import { GridForm } from './grid-form.tsx';
import { type Marking, PlacesForm, shownPlaces, tapped } from './places-form.tsx';

const NONE: readonly never[] = [];

export function BoardsTab({ editor }: { editor: Editor }): VNode {
  const table = editor.table.value;
  const { boards } = table;
  const board = editor.chosen('boards') ?? boards[0]!;
  const [open, setOpen] = useState<'new-map' | 'map' | 'fit' | undefined>(() =>
    editor.takeMap() ? 'new-map' : undefined,
  );
  const [wantsToAdd, setAdding] = useState<boolean>();
  const isAdding = wantsToAdd ?? isBare(table);
  const [marking, setMarking] = useState<Marking>();
  const close = (): void => setOpen(undefined);
  const shown = useMemo(
    () => (board.type === 'plain' ? shownPlaces(board, marking) : board),
    [board, marking],
  );

  function add(added: Board): boolean {
    setAdding(false);
    setMarking(undefined);
    return editor.addBoard(added);
  }
  function addPictured(picture: AddedPicture, name: string): void {
    const named = freshName(boards, name || t('Board'));
    const bare = { type: 'plain', colour: PAPER, areas: [], spots: [], captions: [] } as const;
    if (add({ ...bare, ...named, ...sizeOfPicture(picture), picture: picture.id })) setOpen('fit');
  }
  const [, take] = usePictureTaker(editor, addPictured);
  useDropped(editor, ([file]) => take(file!));

  return (
    <>
      <SetUpBoard
        board={shown}
        counters={editor.counters}
        pieces={NONE}
        selected={NONE}
        onSelect={() => {}}
        onMove={() => {}}
        onTap={(place) => (
          board.type === 'plain' && marking && setMarking(tapped(editor, board, marking, place)),
          true
        )}
        announce={(text) => editor.bench.announce(text)}
      />
      <Panel label={t('Board')}>
        <Row>
          <Select
            label={t('Board')}
            choices={boards.map(({ id, name }) => [id, name] as const)}
            value={board.id}
            onChange={(id) => (editor.choose({ list: 'boards', id }), setMarking(undefined))}
          />
          {!isAdding && (
            <Button icon={Plus} onClick={() => setAdding(true)}>
              {t('Add')}
            </Button>
          )}
        </Row>
        {isAdding && (
          <div class="maker-offer" role="group" aria-label={t('Add a board')}>
            <h2>{t('Add a board')}</h2>
            <IconButton icon={X} label={t('Add none')} onClick={() => setAdding(false)} />
            <Button icon={MapIcon} onClick={() => (setOpen('new-map'), setAdding(false))}>
              {t('From a map')}
            </Button>
            <PictureButton editor={editor} onAdded={addPictured}>
              {t('A picture')}
            </PictureButton>
            <Button
              icon={Grid3x3}
              onClick={() => add({ ...hexBoard('', ''), ...freshName(boards, t('Board')) })}
            >
              {t('Plain', undefined, 'a board')}
            </Button>
            <Button
              icon={Inbox}
              onClick={() =>
                add({ type: 'tray', ...freshName(boards, t('Tray')), width: 120, height: 60, colour: PAPER })
              }
            >
              {t('Tray')}
            </Button>
            <Button
              icon={ListOrdered}
              onClick={() =>
                add({
                  type: 'track',
                  ...freshName(boards, t('Track')),
                  boxes: times(10, (box) => String(box + 1)),
                  boxSize: 20,
                  columns: 10,
                  colour: PAPER,
                })
              }
            >
              {t('Track')}
            </Button>
          </div>
        )}
        <div key={board.id} class="maker-form">
          <Row>
            <Name value={board.name} onChange={(name) => editor.edit('boards', board, { name })} />
            {board.type !== 'map' && (
              <Colour
                label={t('Colour')}
                value={board.colour}
                onChange={(colour) => editor.edit('boards', board, { colour })}
              />
            )}
          </Row>
          <BoardFields editor={editor} board={board} onMap={() => setOpen('map')} />
          {board.type === 'plain' && <GridForm editor={editor} board={board} onFit={() => setOpen('fit')} />}
          {board.type === 'plain' && (
            <PlacesForm editor={editor} board={board} marking={marking} onMarking={setMarking} />
          )}
          <div class="maker-adders">
            {board !== boards[0] && (
              <Button
                icon={ArrowUpToLine}
                onClick={() =>
                  editor.change({ ...table, boards: [board, ...boards.filter((other) => other !== board)] })
                }
              >
                {t('Put it first')}
              </Button>
            )}
            {boards.length > 1 && (
              <Button icon={Trash2} onClick={() => editor.remove('boards', board)}>
                {t('Delete')}
              </Button>
            )}
          </div>
        </div>
      </Panel>
      {(open === 'map' || open === 'new-map') && (
        <MapDialog
          editor={editor}
          board={open === 'map' && board.type === 'map' ? board : undefined}
          onClose={close}
        />
      )}
      {open === 'fit' && board.type === 'plain' && board.picture && (
        <FitDialog editor={editor} board={board} onClose={close} />
      )}
    </>
  );
}

function BoardFields({ editor, board, onMap }: { editor: Editor; board: Board; onMap: () => void }): VNode {
  const table = editor.table.value;
  const set = <T extends Board>(old: T, patch: NoInfer<Patch<T>>): boolean =>
    editor.changeAndCount(withBoard(table, patched(old, patch)));
  if (board.type === 'map') {
    return (
      <Row>
        <Button icon={MapIcon} onClick={onMap}>
          {t('Change the area')}
        </Button>
        <Amount label={t('Hex, mm')} value={board.hexSize} onChange={(hexSize) => set(board, { hexSize })} />
      </Row>
    );
  }
  if (board.type === 'track') {
    return (
      <>
        <Lines
          label={t('Boxes, a line for each')}
          value={board.boxes}
          onChange={(boxes) => set(board, { boxes })}
        />
        <Row>
          <Amount
            label={t('Boxes')}
            value={board.boxes.length}
            onChange={(count) =>
              set(board, {
                boxes: times(Math.min(count, 1000) || 0, (box) => board.boxes[box] ?? String(box + 1)),
              })
            }
          />
          <Amount
            label={t('In a row')}
            value={board.columns}
            onChange={(columns) => set(board, { columns })}
          />
          <Amount
            label={t('Size, mm')}
            value={board.boxSize}
            onChange={(boxSize) => set(board, { boxSize })}
          />
        </Row>
      </>
    );
  }
  /** A picture keeps its shape, and its grid goes with it. */
  const resize = (side: 'width' | 'height', length: number): boolean =>
    board.type === 'plain' && board.picture
      ? editor.change(withBoardScaled(table, board, length / board[side]))
      : set(board, { [side]: length });
  return (
    <>
      <Row>
        <Amount label={t('Width, mm')} value={board.width} onChange={(width) => resize('width', width)} />
        <Amount
          label={t('Height, mm')}
          value={board.height}
          onChange={(height) => resize('height', height)}
        />
      </Row>
      {board.type === 'plain' && <BoardPicture editor={editor} board={board} />}
    </>
  );
}

function BoardPicture({ editor, board }: { editor: Editor; board: PlainBoard }): VNode {
  const table = editor.table.value;
  return (
    <Row>
      <PictureButton
        editor={editor}
        onAdded={({ id, width, height }) =>
          editor.change(
            withBoard(table, {
              ...board,
              picture: id,
              height: Math.round((100 * board.width * height) / width) / 100,
            }),
          )
        }
      >
        {board.picture ? t('Another picture') : t('Put a picture on it')}
      </PictureButton>
      {board.picture && (
        <IconButton
          icon={X}
          label={t('Remove the picture')}
          onClick={() => editor.change(withItem(table, 'boards', patched(board, { picture: undefined })))}
        />
      )}
    </Row>
  );
}
