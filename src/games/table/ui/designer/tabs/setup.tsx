import { Check, Copy, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { grouped } from '../../../../../core/lists.ts';
import { trueDistance } from '../../../../../kits/hex/index.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import { placeName, snap } from '../../../rules/places.ts';
import {
  byId,
  type Kind,
  type Opening,
  openingOf,
  type Place,
  type Placement,
  type Table,
} from '../../../rules/table.ts';
import { pressKey } from '../../board/keys.ts';
import { type Shown, shownOf } from '../../board/looks.ts';
import { SetUpBoard } from '../../board/set-up-board.tsx';
import { More, Name, Row } from '../parts/fields.tsx';
import { Panel } from '../parts/layout.tsx';
import { FacePicture, KindTiles, Tile } from '../parts/tiles.tsx';
import type { Editor } from '../state/editor.ts';
import { freshName, withItem, withPieces } from '../state/edits.ts';
import { Selection } from '../state/selection.ts';
import { PiecesForm } from './pieces-form.tsx';

const SECOND_PRESS_MS = 500;

export function SetUpTab({ editor }: { editor: Editor }): VNode {
  const table = editor.table.value;
  const { boards, sides, kinds } = table;
  const { pieces } = openingOf(table);
  const [selection] = useState(() => new Selection(editor));
  const [toolId, setTool] = useState<string>();
  const [shown, setShown] = useState<Place>();
  const board = editor.chosen('boards') ?? boards[0]!;
  const tool = kinds.find(({ id }) => id === toolId);
  const selected = selection.indexes.value;
  const lying = useMemo(() => shownOn(table, board.id), [pieces, kinds, table.markers, sides, board.id]);
  const kindsById = byId(kinds);
  const lastPut = useRef<{ place: Place; at: number } | undefined>(undefined);
  const stage = useRef<HTMLDivElement>(null);

  const trays = new Set(boards.flatMap(({ id, type }) => (type === 'tray' && id !== board.id ? id : [])));
  const isWaiting = ({ place }: Placement): boolean => 'board' in place && trays.has(place.board);
  const waiting = grouped(pieces.filter(isWaiting), ({ kind }) => kind);

  /** It comes out of a tray if one has it, and the last of those ends the putting down. */
  function put(kind: Kind, place: Placement['place']): void {
    const from = pieces.findLastIndex((piece) => piece.kind === kind.id && isWaiting(piece));
    const next = [...pieces.filter((_, at) => at !== from), { ...pieces[from], kind: kind.id, place }];
    if (!editor.change(withPieces(table, next))) return;
    if (waiting.get(kind.id)?.length === 1) setTool(undefined);
    editor.bench.announce(
      'hand' in place
        ? t('{name} is in the hand', { name: kind.name })
        : t('{name} is at {place}', { name: kind.name, place: placeName(boards, place) }),
    );
  }

  /** A double press puts down one, and does nothing more. */
  function tapped(pressed: Place): boolean {
    const [place, last] = [{ board: board.id, ...snap(board, pressed) }, lastPut.current];
    if (last && performance.now() - last.at < SECOND_PRESS_MS && trueDistance(last.place, place) < 2)
      return true;
    if (!tool) return false;
    lastPut.current = { place, at: performance.now() };
    put(tool, place);
    return true;
  }

  /** The keys then work on the board. */
  function take({ id }: Kind): void {
    setTool(id);
    lastPut.current = undefined;
    stage.current!.querySelector<HTMLElement>('[role="application"]')?.focus({ preventScroll: true });
  }

  function show(place: Place): void {
    editor.choose({ list: 'boards', id: place.board });
    setShown(place);
  }

  function keyed(event: KeyboardEvent): void {
    const remove = (): void => selection.remove();
    pressKey(
      {
        ESCAPE: () => (setTool(undefined), selection.set([])),
        DELETE: remove,
        BACKSPACE: remove,
        F: () => selection.flip(),
        T: () => selection.turn(),
        C: () => selection.copy(),
        'Ctrl+A': () => selection.set(lying.map(({ piece }) => piece.id)),
      },
      event,
    );
  }

  return (
    <>
      <div class="maker-stage" ref={stage} onKeyDown={keyed}>
        <SetUpBoard
          board={board}
          counters={editor.counters}
          pieces={lying}
          selected={selected}
          shown={shown}
          onSelect={(ids) => selection.set(ids)}
          onMove={(ids, places) => selection.move(ids, places)}
          onTap={tapped}
          announce={(text) => editor.bench.announce(text)}
        />
        {tool && (
          <div class="maker-holding" role="status">
            <FacePicture editor={editor} face={tool.faces[0]!} shape={tool} size={32} />
            <span>{t('Press the board to put down {name}', { name: tool.name })}</span>
            <Button icon={Check} look="primary" onClick={() => setTool(undefined)}>
              {t('Done')}
            </Button>
          </div>
        )}
      </div>
      {selected.length > 0 && <PiecesForm editor={editor} selection={selection} onMoved={show} />}
      <Panel label={t('Set-up')} hidden={selected.length > 0}>
        <Row>
          <Select
            label={t('Set-up')}
            choices={table.setups.map(({ id, name }) => [id, name] as const)}
            value={openingOf(table).id}
            onChange={(setup) => editor.change({ ...table, setup }, 'setup')}
          />
          <Select
            label={t('Board')}
            choices={boards.map(({ id, name }) => [id, name] as const)}
            value={board.id}
            onChange={(id) => editor.choose({ list: 'boards', id })}
          />
        </Row>
        <small>
          {kinds.length > 0
            ? t('Choose a counter, and press the board. Drag a piece to move it.')
            : t('Make some counters, and lay them out here.')}
        </small>
        <KindTiles
          editor={editor}
          size={44}
          isOn={(kind) => kind === tool}
          detailOf={({ id }) =>
            waiting.has(id) ? t('{count} in a tray', { count: waiting.get(id)!.length }) : undefined
          }
          onChoose={take}
        />
        <More title={t('Hands')}>
          {sides.map((side) => (
            <section key={side.id} class="maker-group" aria-label={t('{side}’s hand', { side: side.name })}>
              <h2 class="user-text">{side.name}</h2>
              <div class="maker-tiles" style={{ '--art': '44px' }}>
                {pieces.flatMap(({ kind: id, place }, at) => {
                  const kind = kindsById.get(id)!;
                  return 'hand' in place && place.hand === side.id ? (
                    <Tile key={at} name={kind.name} onClick={() => selection.set([at])}>
                      <FacePicture editor={editor} face={kind.faces[0]!} shape={kind} size={44} />
                    </Tile>
                  ) : (
                    []
                  );
                })}
              </div>
              {tool ? (
                <Button icon={Plus} onClick={() => put(tool, { hand: side.id })}>
                  {t('Give it {name}', { name: tool.name })}
                </Button>
              ) : (
                <small>{t('Choose a card above to give it one.')}</small>
              )}
            </section>
          ))}
        </More>
        <SetUps editor={editor} />
      </Panel>
    </>
  );
}

/** A piece's id is its place in the set-up's list. */
function shownOn(table: Table, board: string): Shown[] {
  const kinds = byId(table.kinds);
  return openingOf(table).pieces.flatMap(({ kind, place, face = 0, keeper: _keeper, ...rest }, id) =>
    'board' in place && place.board === board
      ? shownOf({ id, kind, face, ...place, z: id, ...rest }, kinds.get(kind)!, table)
      : [],
  );
}

function SetUps({ editor }: { editor: Editor }): VNode {
  const table = editor.table.value;
  const setup = openingOf(table);
  function add(from: Partial<Opening>): void {
    const named = freshName(table.setups, from.name ?? t('Set-up'));
    editor.change({ ...withItem(table, 'setups', { pieces: [], ...from, ...named }), setup: named.id });
  }
  return (
    <More title={t('Name it, or add another set-up')}>
      <Row>
        <Name value={setup.name} onChange={(name) => editor.edit('setups', setup, { name })} />
        <IconButton
          icon={Trash2}
          label={t('Delete {name}', { name: setup.name })}
          disabled={table.setups.length === 1}
          onClick={() => editor.remove('setups', setup)}
        />
      </Row>
      <div class="maker-adders">
        <Button icon={Plus} onClick={() => add({})}>
          {t('An empty one')}
        </Button>
        <Button icon={Copy} onClick={() => add(setup)}>
          {t('A copy')}
        </Button>
      </div>
      <small>
        {t(
          'It has {count, plural, one {# piece} other {# pieces}}. Players choose a set-up when they start, and are offered this one first.',
          { count: setup.pieces.length },
        )}
      </small>
    </More>
  );
}
