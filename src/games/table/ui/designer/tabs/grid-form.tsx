import { Crosshair } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Select, Switch } from '../../../../../ui/widgets/fields.tsx';
import type { Count, Grid, Numbering, PlainBoard } from '../../../rules/table.ts';
import { cellSize, type Pattern, patternOf, PATTERNS, regularGrid } from '../fitting/pins.ts';
import { Amount, Colour, More, Row, Words } from '../parts/fields.tsx';
import { withBoard, withBoardScaled } from '../state/board-edits.ts';
import type { Editor } from '../state/editor.ts';
import { GRID_LINES, NUMBERING, type Patch, patched, USUAL } from '../state/edits.ts';

type Props = { readonly editor: Editor; readonly board: PlainBoard; readonly onFit: () => void };

export function GridForm({ editor, board, onFit }: Props): VNode {
  const table = editor.table.value;
  const { grid, picture } = board;
  const use = (next: Grid | undefined, run?: string): boolean =>
    editor.change(withBoard(table, patched(board, { grid: next })), run);

  function lay(pattern: Pattern, size: number): void {
    const corner = size / Math.sqrt(3);
    const first = { x: pattern === 'flat' ? corner : size / 2, y: pattern === 'pointy' ? corner : size / 2 };
    const { lines, numbering, loose, edges, corners } = grid ?? { lines: GRID_LINES, numbering: NUMBERING };
    use(patched(regularGrid(pattern, size, first), { lines, numbering, loose, edges, corners }));
  }

  return (
    <>
      <Row>
        <Select
          label={t('Grid')}
          choices={[['', t('None')], ...PATTERNS]}
          value={grid ? patternOf(grid) : ''}
          onChange={(pattern) =>
            pattern ? lay(pattern, grid ? cellSize(grid) : USUAL.cell) : use(undefined)
          }
        />
        {grid && (
          <Amount
            label={t('Cell, mm')}
            value={cellSize(grid)}
            onChange={(size) => editor.change(withBoardScaled(table, board, size / cellSize(grid)))}
          />
        )}
      </Row>
      {picture && (
        <Button icon={Crosshair} onClick={onFit}>
          {t('Fit a grid to the picture')}
        </Button>
      )}
      {grid && (
        <Details grid={grid} set={(patch, run) => use(patched(grid, patch), run && `${board.id} ${run}`)} />
      )}
    </>
  );
}

function Details({ grid, set }: { grid: Grid; set: (patch: Patch<Grid>, run?: string) => void }): VNode {
  const { lines, numbering } = grid;
  const flag = (field: 'edges' | 'corners', label: string): VNode => (
    <Switch label={label} on={grid[field] === true} onChange={(on) => set({ [field]: on || undefined })} />
  );
  const amount = (field: 'x' | 'y' | 'dx' | 'dy', label: string): VNode => (
    <Amount label={label} value={grid[field]} onChange={(value) => set({ [field]: value })} />
  );
  return (
    <>
      <More title={t('Lines and snapping')}>
        <Switch
          label={t('Draw its lines')}
          on={lines !== undefined}
          onChange={(on) => set({ lines: on ? GRID_LINES : undefined })}
        />
        {lines && <Colour label={t('Lines')} value={lines} onChange={(colour) => set({ lines: colour })} />}
        <Switch
          label={t('Pieces snap to cells')}
          on={!grid.loose}
          onChange={(on) => set({ loose: !on || undefined })}
        />
        {!grid.loose && flag('edges', t('And to their edges'))}
        {!grid.loose && flag('corners', t('And to their corners'))}
        <Row>
          {amount('x', t('First cell, across'))}
          {amount('y', t('First cell, down'))}
        </Row>
        <Row>
          {amount('dx', t('Between columns'))}
          {amount('dy', t('Between rows'))}
        </Row>
        {grid.type === 'hex' && (
          <Switch
            label={t('The second line is the shoved one')}
            on={grid.layout.parity === 'odd'}
            onChange={(on) => set({ layout: { ...grid.layout, parity: on ? 'odd' : 'even' } })}
          />
        )}
      </More>
      <More title={t('Numbering')}>
        <Switch
          label={t('Cells have numbers')}
          hint={t('The log names places by them.')}
          on={numbering !== undefined}
          onChange={(on) => set({ numbering: on ? NUMBERING : undefined })}
        />
        {numbering && (
          <NumberingForm
            numbering={numbering}
            isHex={grid.type === 'hex'}
            set={(patch, run) => set({ numbering: { ...numbering, ...patch } }, run)}
          />
        )}
      </More>
    </>
  );
}

type NumberingProps = {
  numbering: Numbering;
  isHex: boolean;
  set: (patch: Partial<Numbering>, run?: string) => void;
};

const STYLES = [
  ['numbers 1', '1, 2, 3'],
  ['numbers 2', '01, 02, 03'],
  ['numbers 3', '001, 002'],
  ['letters 1', 'A… AA, AB'],
  ['doubled 1', 'A… AA, BB'],
] as const;
const SHIFTS = [
  ['0', t('None')],
  ['1', t('One more')],
  ['-1', t('One less')],
] as const;

function NumberingForm({ numbering, isHex, set }: NumberingProps): VNode {
  function countForm(axis: 'column' | 'row', label: string): VNode {
    const count = numbering[axis];
    const change = (patch: Partial<Count>): void => set({ [axis]: { ...count, ...patch } });
    return (
      <div class="maker-form" role="group" aria-label={label}>
        <Row>
          <Select
            label={label}
            choices={STYLES}
            value={`${count.style} ${count.style === 'numbers' ? Math.min(3, count.digits) : 1}`}
            onChange={(key) =>
              change({
                style: key[0] === 'n' ? 'numbers' : key[0] === 'l' ? 'letters' : 'doubled',
                digits: Number(key.at(-1)),
              })
            }
          />
          <Amount label={t('First')} value={count.start} onChange={(start) => change({ start })} />
        </Row>
        <Switch
          label={t('Counted downwards')}
          on={count.descending}
          onChange={(descending) => change({ descending })}
        />
      </div>
    );
  }
  return (
    <>
      <Switch
        label={t('Write them on the board')}
        on={numbering.shown}
        onChange={(shown) => set({ shown })}
      />
      {countForm('column', t('Columns'))}
      {countForm('row', t('Rows'))}
      <Row>
        <Select
          label={t('Order')}
          choices={[
            ['column', t('Column, row')],
            ['row', t('Row, column')],
          ]}
          value={numbering.first}
          onChange={(first) => set({ first })}
        />
        <Words
          label={t('Between them')}
          value={numbering.separator}
          most={8}
          onChange={(text) => set({ separator: text ?? '' }, 'separator')}
        />
      </Row>
      {isHex && (
        <Row>
          <Select
            label={t('On shoved lines')}
            choices={SHIFTS}
            value={String(numbering.stagger)}
            onChange={(by) => set({ stagger: Number(by) })}
          />
          <Select
            label={t('Every two lines')}
            choices={SHIFTS}
            value={String(numbering.slant)}
            onChange={(by) => set({ slant: Number(by) })}
          />
        </Row>
      )}
    </>
  );
}
