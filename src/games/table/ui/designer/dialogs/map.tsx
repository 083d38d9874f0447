import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import type { Hex } from '../../../../../kits/hex/index.ts';
import type { Excerpt } from '../../../../../maps/frozen/source.ts';
import { AreaPicker } from '../../../../../maps/ui/table/area-picker.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { cellAt, cellName, gridOf } from '../../../rules/places.ts';
import { type MapBoard, openingOf } from '../../../rules/table.ts';
import { Fault } from '../parts/layout.tsx';
import { withBoard } from '../state/board-edits.ts';
import type { Editor } from '../state/editor.ts';
import { freshName, patched, USUAL } from '../state/edits.ts';

/** Without a board, it makes one. */
type Props = { readonly editor: Editor; readonly board: MapBoard | undefined; readonly onClose: () => void };

export function MapDialog({ editor, board, onClose }: Props): VNode {
  const table = editor.table.value;
  const [fault, setFault] = useState<string>();

  function use({ map, source }: Excerpt, shift: Hex | undefined): void {
    onClose();
    if (board) return void editor.changeAndCount(withBoard(table, patched(board, { map, source }), shift));
    const named = freshName(table.boards, map.title.trim() || t('Map'));
    editor.addBoard({ type: 'map', ...named, hexSize: USUAL.cell, map, ...(source && { source }) });
  }

  const dots = openingOf(table).pieces.flatMap(({ place }) => {
    if (!board || !('board' in place) || place.board !== board.id) return [];
    const grid = gridOf(board)!;
    return { hex: cellName(board, grid, cellAt(grid, place))!, radius: 0.26, colour: '#b5382c' };
  });
  return (
    <Dialog title={t('Map')} wide onClose={onClose}>
      <AreaPicker
        maps={() => editor.bench.maps()}
        current={board}
        startsAfresh={!board}
        noun="table"
        dots={dots}
        onUse={use}
        onFault={setFault}
      />
      <Fault text={fault} />
    </Dialog>
  );
}
