// A plain board's named spots and areas, and the words that are written on it.
import { Check, MapPin, Pentagon, Trash2, Type } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import type { Point } from '../../../../../kits/hex/index.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Switch } from '../../../../../ui/widgets/fields.tsx';
import { LIMITS, type PlainBoard } from '../../../rules/table.ts';
import { Amount, Colour, More, Row, Words } from '../parts/fields.tsx';
import type { Editor } from '../state/editor.ts';
import { patched, PINK, withItem } from '../state/edits.ts';

/** What a press on the board adds. An area takes a press for each corner. */
export type Marking = { readonly list: 'spots' | 'captions' | 'areas'; readonly corners: readonly Point[] };

const AREA_COLOUR = '#cfdcb0';
const PAGE = 12;
const TOOLS = [
  ['spots', t('Spot'), MapPin, t('Press the board wherever pieces should snap to, such as a town or a box.')],
  ['areas', t('Area'), Pentagon, t('Press each corner of the area in turn.')],
  ['captions', t('Words'), Type, t('Press the board where the words go.')],
] as const;

/** The maker is also shown what players do not see: the spots, and a grid that has no lines. */
export function shownPlaces(board: PlainBoard, marking: Marking | undefined): PlainBoard {
  const mark = ({ x, y }: Point, text: string): PlainBoard['captions'][number] => ({
    x,
    y,
    text,
    size: 5,
    colour: PINK,
  });
  const marks = [
    ...board.spots.flatMap((spot) => [mark(spot, '+'), mark({ x: spot.x, y: spot.y + 5 }, spot.name)]),
    ...(marking?.corners ?? []).map((corner) => mark(corner, '+')),
    ...(marking?.list === 'areas'
      ? board.areas.flatMap(({ outline }) => outline.map((corner) => mark(corner, '·')))
      : []),
  ];
  const grid = board.grid && !board.grid.lines && { ...board.grid, lines: PINK };
  return marks.length === 0 && !grid
    ? board
    : { ...board, ...(grid && { grid }), captions: [...board.captions, ...marks] };
}

/** Returns what the next press does. */
export function tapped(
  editor: Editor,
  board: PlainBoard,
  marking: Marking,
  { x, y }: Point,
): Marking | undefined {
  const { spots, captions } = board;
  if (marking.list === 'areas') return { ...marking, corners: [...marking.corners, { x, y }] };
  if (marking.list === 'captions')
    return void editor.edit('boards', board, {
      captions: [...captions, { text: t('Words'), x, y, size: 8, colour: '#241a12' }],
    });
  if (spots.every((spot) => Math.hypot(spot.x - x, spot.y - y) > 1))
    editor.edit('boards', board, {
      spots: [...spots, { name: t('Spot {count}', { count: spots.length + 1 }), x, y, reach: 10 }],
    });
  return marking;
}

type Props = {
  editor: Editor;
  board: PlainBoard;
  marking: Marking | undefined;
  onMarking: (marking: Marking | undefined) => void;
};

export function PlacesForm({ editor, board, marking, onMarking }: Props): VNode {
  const { spots, areas, captions } = board;
  const [most, setMost] = useState(PAGE);
  const set = (patch: Partial<PlainBoard>, run?: string): boolean =>
    editor.change(
      withItem(editor.table.peek(), 'boards', { ...board, ...patch }),
      run && `${board.id} ${run}`,
    );
  /** The latest first, which is the one to be named. */
  const latest = <T,>(items: readonly T[]): [number, T][] => [...items.entries()].toReversed().slice(0, most);
  const bin = (list: Marking['list'], at: number, name: string): VNode => (
    <IconButton
      icon={Trash2}
      label={t('Delete {name}', { name })}
      onClick={() => set({ [list]: board[list].toSpliced(at, 1) })}
    />
  );
  function finish({ corners }: Marking): void {
    if (corners.length >= 3)
      set({
        areas: [
          ...areas,
          { name: t('Area {count}', { count: areas.length + 1 }), outline: corners, colour: AREA_COLOUR },
        ],
      });
    onMarking(undefined);
  }
  return (
    <More title={t('Spots, areas and words')}>
      {marking ? (
        <Row>
          <small role="status">{TOOLS.find(([list]) => list === marking.list)![3]}</small>
          <Button icon={Check} look="primary" onClick={() => finish(marking)}>
            {t('Done')}
          </Button>
        </Row>
      ) : (
        <div class="maker-adders">
          {TOOLS.map(([list, label, icon]) => (
            <Button key={list} icon={icon} onClick={() => onMarking({ list, corners: [] })}>
              {label}
            </Button>
          ))}
        </div>
      )}
      <ul class="maker-places">
        {latest(spots).map(([at, spot]) => (
          <li key={`spot ${at}`} class="maker-row">
            <Words
              label={t('Spot')}
              value={spot.name}
              most={LIMITS.name}
              onChange={(name) => name && set({ spots: spots.with(at, { ...spot, name }) }, `spot ${at}`)}
            />
            <Amount
              label={t('Reach, mm')}
              value={spot.reach}
              onChange={(reach) => set({ spots: spots.with(at, { ...spot, reach }) })}
            />
            {bin('spots', at, spot.name)}
          </li>
        ))}
        {latest(areas).map(([at, area]) => (
          <li key={`area ${at}`}>
            <Row>
              <Words
                label={t('Area')}
                value={area.name}
                most={LIMITS.name}
                onChange={(name = '') => set({ areas: areas.with(at, { ...area, name }) }, `area ${at}`)}
              />
              {area.colour && (
                <Colour
                  label={t('Colour')}
                  value={area.colour}
                  onChange={(colour) => set({ areas: areas.with(at, { ...area, colour }) })}
                />
              )}
              {bin('areas', at, area.name)}
            </Row>
            {board.grid && typeof area.grid !== 'object' && (
              <Switch
                label={t('Pieces snap to the board’s grid')}
                on={area.grid === 'board'}
                onChange={(on) =>
                  set({ areas: areas.with(at, patched(area, { grid: on ? 'board' : undefined })) })
                }
              />
            )}
            <Switch
              label={t('Drawn on the board')}
              on={area.colour !== undefined}
              onChange={(on) =>
                set({ areas: areas.with(at, patched(area, { colour: on ? AREA_COLOUR : undefined })) })
              }
            />
          </li>
        ))}
        {latest(captions).map(([at, caption]) => (
          <li key={`caption ${at}`} class="maker-row">
            <Words
              label={t('Words')}
              value={caption.text}
              most={LIMITS.note}
              onChange={(text) =>
                text && set({ captions: captions.with(at, { ...caption, text }) }, `caption ${at}`)
              }
            />
            <Amount
              label={t('Size, mm')}
              value={caption.size}
              onChange={(size) => set({ captions: captions.with(at, { ...caption, size }) })}
            />
            {bin('captions', at, caption.text)}
          </li>
        ))}
      </ul>
      {Math.max(spots.length, areas.length, captions.length) > most && (
        <Button onClick={() => setMost(4 * most)}>{t('Show more')}</Button>
      )}
    </More>
  );
}
