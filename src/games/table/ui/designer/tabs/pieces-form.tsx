import { Copy, FlipHorizontal2, RotateCw, Trash2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { quote } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import { placeName, sizeOf, snap } from '../../../rules/places.ts';
import { byId, type Cover, LIMITS, type Place, type Placement } from '../../../rules/table.ts';
import { pieceCountWords } from '../../words.ts';
import { Row, SideChoice, Words } from '../parts/fields.tsx';
import { Panel } from '../parts/layout.tsx';
import { FacePicture, Tile } from '../parts/tiles.tsx';
import type { Editor } from '../state/editor.ts';
import type { Selection } from '../state/selection.ts';
import { placeNamed } from '../state/stocking.ts';

const COVERS: readonly (readonly [Cover | '', string])[] = [
  ['', t('In the open')],
  ['masked', t('Masked')],
  ['hidden', t('Hidden')],
  ['down', t('Face down')],
];
const MOST_SHOWN = 12;

type Props = { editor: Editor; selection: Selection; onMoved: (place: Place) => void };

/** It shows the top piece's values, and sets those of all. */
export function PiecesForm({ editor, selection, onMoved }: Props): VNode {
  const table = editor.table.value;
  const { boards, sides, markers, referee } = table;
  const [{ pieces }, indexes, kinds] = [selection, selection.indexes.value, byId(table.kinds)];
  const top = pieces.at(-1)!;
  const { place, cover } = top;
  const owner = sides.find(({ id }) => id === kinds.get(top.kind)!.side);

  function send(to: Placement['place']): void {
    selection.move(
      indexes,
      indexes.map(() => to),
    );
    if ('board' in to) onMoved(to);
  }
  function sendByName(event: Event): void {
    event.preventDefault();
    const field = event.currentTarget instanceof Element ? event.currentTarget.querySelector('input') : null;
    const text = field?.value.trim();
    if (!field || !text) return;
    const to = placeNamed(table, text);
    if (!to)
      return editor.bench.notify(
        t('No board has a cell, a town or a box called {text}.', { text: quote(text) }),
      );
    field.value = '';
    send(to);
  }
  function sendTo(key: string): void {
    const board = boards.find(({ id }) => key === `board ${id}`);
    if (!board) return send({ hand: key.slice('hand '.length) });
    const { width, height } = sizeOf(board);
    send({ board: board.id, ...snap(board, { x: width / 2, y: height / 2 }) });
  }
  /** A piece of no side needs somebody to keep its secret. */
  function setCover(next: Cover | ''): void {
    const isKept = next === 'masked' || next === 'hidden';
    selection.edit(({ kind, keeper }) => ({
      cover: next || undefined,
      keeper: isKept ? (keeper ?? (kinds.get(kind)!.side || referee ? undefined : sides[0]!.id)) : undefined,
    }));
  }
  function wear(id: string, on: boolean): void {
    selection.edit((piece) => {
      const worn = [...(piece.markers ?? []).filter((other) => other !== id), ...(on ? [id] : [])];
      return { markers: worn.length > 0 ? worn : undefined };
    });
  }

  return (
    <Panel label={t('Selected pieces')}>
      <div class="maker-head">
        <div>
          <h2 class="user-text">
            {pieces.length === 1 ? kinds.get(top.kind)!.name : pieceCountWords(pieces.length)}
          </h2>
          {'board' in place && <small class="user-text">{placeName(boards, place)}</small>}
        </div>
        <IconButton icon={X} label={t('Select nothing')} onClick={() => selection.set([])} />
      </div>
      {pieces.length > 1 && (
        <div class="maker-tiles" style={{ '--art': '44px' }}>
          {pieces.slice(0, MOST_SHOWN).map(({ kind: id, face = 0 }, at) => (
            <Tile key={indexes[at]} name={kinds.get(id)!.name} onClick={() => selection.set([indexes[at]!])}>
              <FacePicture
                editor={editor}
                face={kinds.get(id)!.faces[face]!}
                shape={kinds.get(id)}
                size={44}
              />
            </Tile>
          ))}
        </div>
      )}
      <div class="maker-actions">
        <Button
          icon={FlipHorizontal2}
          repeats
          disabled={pieces.every(({ kind }) => kinds.get(kind)!.faces.length === 1)}
          onClick={() => selection.flip()}
        >
          {t('Flip')}
        </Button>
        <Button icon={RotateCw} repeats onClick={() => selection.turn()}>
          {t('Turn')}
        </Button>
        <Button icon={Copy} onClick={() => selection.copy()}>
          {t('Copy')}
        </Button>
        <Button icon={Trash2} onClick={() => selection.remove()}>
          {t('Remove')}
        </Button>
      </div>
      <Select
        label={t('It starts')}
        choices={[
          ...boards.map(({ id, name }) => [`board ${id}`, t('On {name}', { name })] as const),
          ...sides.map(({ id, name }) => [`hand ${id}`, t('In {name}’s hand', { name })] as const),
        ]}
        value={'board' in place ? `board ${place.board}` : `hand ${place.hand}`}
        onChange={sendTo}
      />
      <form class="maker-row" onSubmit={sendByName}>
        <label class="field">
          {t('Send to a cell, town or box')}
          <input autocomplete="off" placeholder="0312" />
        </label>
        <button class="button plain">{t('Send')}</button>
      </form>
      <Words
        label={t('Label')}
        value={top.label}
        most={LIMITS.label}
        onChange={(label) => selection.edit(() => ({ label }), 'label')}
      />
      {'board' in place && (
        <Row>
          <Select label={t('It lies')} choices={COVERS} value={cover ?? ''} onChange={setCover} />
          {cover && cover !== 'down' && (
            <SideChoice
              label={t('Kept by')}
              none={owner?.name ?? (referee ? t('The referee') : t('Nobody'))}
              sides={sides.filter((side) => side !== owner)}
              value={top.keeper === owner?.id ? undefined : top.keeper}
              onChange={(side) => selection.edit(() => ({ keeper: side?.id }))}
            />
          )}
        </Row>
      )}
      {markers.length > 0 && (
        <div class="maker-tiles" role="group" aria-label={t('Markers')} style={{ '--art': '32px' }}>
          {markers.map(({ id, name, face }) => (
            <Tile
              key={id}
              name={name}
              on={top.markers?.includes(id) ?? false}
              onClick={() => wear(id, !top.markers?.includes(id))}
            >
              <FacePicture editor={editor} face={face} size={32} />
            </Tile>
          ))}
        </div>
      )}
    </Panel>
  );
}
