// Faces in the page, and lists of them to choose from.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { grouped } from '../../../../../core/lists.ts';
import type { CounterFace } from '../../../../../maps/counters/portable/face.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { type Kind, type Size } from '../../../rules/table.ts';
import { Counter } from '../../board/counter.tsx';
import { lookOf } from '../../board/looks.ts';
import { plain } from '../reading/values.ts';
import type { Editor } from '../state/editor.ts';
import { USUAL } from '../state/edits.ts';
import './tiles.css';

type FaceProps = { editor: Editor; face: CounterFace; shape?: Size; size: number };

/** `size` is its longer side, in pixels. */
export function FacePicture({
  editor,
  face,
  shape = { width: USUAL.counter, height: USUAL.counter },
  size,
}: FaceProps): VNode {
  return <Counter counters={editor.counters} look={lookOf(face, shape)} size={size} />;
}

type TileProps = {
  name: string;
  detail?: string | undefined;
  on?: boolean;
  onClick: () => void;
  children: ComponentChildren;
};

export function Tile({ name, detail, on, onClick, children }: TileProps): VNode {
  return (
    <button type="button" class="maker-tile" aria-pressed={on} title={name} onClick={onClick}>
      <span class="maker-tile-art">{children}</span>
      <span>{name}</span> {detail && <small>{detail}</small>}
    </button>
  );
}

export function Search({ label, onInput }: { label: string; onInput: (text: string) => void }): VNode {
  return (
    <label class="field">
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        onInput={({ currentTarget }) => onInput(plain(currentTarget.value))}
      />
    </label>
  );
}

/** So many are shown at a time, and above so many there is a search. */
const [PAGE, SEARCHED] = [120, 12];

type KindsProps = {
  readonly editor: Editor;
  readonly size: number;
  readonly isOn: (kind: Kind) => boolean;
  readonly detailOf?: (kind: Kind) => string | undefined;
  readonly onChoose: (kind: Kind) => void;
  /** What can be done to all that the search has left. */
  readonly forAll?: (kinds: readonly Kind[]) => ComponentChildren;
};

/** Under their groups, or else their sides. */
export function KindTiles({ editor, size, isOn, detailOf, onChoose, forAll }: KindsProps): VNode {
  const { kinds, sides } = editor.table.value;
  const [typed, setTyped] = useState('');
  const [most, setMost] = useState(PAGE);
  const wanted = kinds.length > SEARCHED ? typed : '';
  const headOf = ({ side, group }: Kind): string =>
    [...new Set([sides.find(({ id }) => id === side)?.name, group])].filter(Boolean).join(': ') ||
    t('No side');
  const found = kinds.filter((kind) => plain(`${headOf(kind)} ${kind.name}`).includes(wanted));
  const shown = found.filter((kind, at) => at < most || isOn(kind));
  return (
    <>
      {kinds.length > SEARCHED && <Search label={t('Find a counter')} onInput={setTyped} />}
      {Array.from(grouped(shown, headOf), ([head, members]) => (
        <section key={head} class="maker-group" aria-label={head}>
          <h2 class="user-text">{head}</h2>
          <div class="maker-tiles" style={{ '--art': `${size}px` }}>
            {members.map((kind) => (
              <Tile
                key={kind.id}
                name={kind.name}
                detail={detailOf?.(kind)}
                on={isOn(kind)}
                onClick={() => onChoose(kind)}
              >
                <FacePicture editor={editor} face={kind.faces[0]!} shape={kind} size={size} />
              </Tile>
            ))}
          </div>
        </section>
      ))}
      {found.length === 0 && kinds.length > 0 && <p>{t('No counter has that in its name.')}</p>}
      <div class="buttons">
        {found.length > most && (
          <Button onClick={() => setMost(most + PAGE)}>
            {t('Show more of the {count}', { count: found.length })}
          </Button>
        )}
        {found.length > 1 && forAll?.(found)}
      </div>
    </>
  );
}
