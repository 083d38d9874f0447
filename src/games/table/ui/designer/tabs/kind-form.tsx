import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import {
  type CounterFace,
  FACE_LIMITS,
  type Shape,
  SHAPES,
} from '../../../../../maps/counters/portable/face.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Select, Switch } from '../../../../../ui/widgets/fields.tsx';
import { type Kind, LIMITS } from '../../../rules/table.ts';
import { FaceForm } from '../parts/face-form.tsx';
import { Amount, More, Name, Row, SideChoice, Words } from '../parts/fields.tsx';
import { Head, Panel } from '../parts/layout.tsx';
import { FacePicture, Tile } from '../parts/tiles.tsx';
import type { Editor } from '../state/editor.ts';
import { type Patch, patched, recoloured, USUAL, withKinds } from '../state/edits.ts';

const MASK = -1;

const SHAPE_NAMES: Readonly<Record<Shape, string>> = {
  square: t('Square'),
  round: t('Round'),
  hex: t('Hex', undefined, 'a shape'),
  card: t('Card'),
};

function faceName(index: number): string {
  return index === MASK
    ? t('Mask', undefined, 'a face')
    : ([t('Front'), t('Back', undefined, 'a face')][index] ?? t('Face {index}', { index: index + 1 }));
}

export function KindForm({ editor, kind }: { editor: Editor; kind: Kind }): VNode {
  const { sides } = editor.table.value;
  const { faces, mask } = kind;
  const [wanted, setWanted] = useState(0);
  const shown = (wanted === MASK ? mask : faces[wanted]) ? wanted : 0;
  const blank = patched<CounterFace>({}, { shape: faces[0]!.shape, colour: faces[0]!.colour });

  function set(patch: Patch<Kind>, run?: string): void {
    editor.change(
      withKinds(editor.table.peek(), [patched(kind, patch)]),
      run && `${kind.id} ${shown} ${run}`,
    );
  }
  function add(face: CounterFace): void {
    set({ faces: [...faces, face] });
    setWanted(faces.length);
  }
  /** A face that showed the old name shows the new. */
  function rename(name: string): void {
    const follow = (face: CounterFace): CounterFace =>
      face.name === kind.name.slice(0, FACE_LIMITS.name)
        ? { ...face, name: name.slice(0, FACE_LIMITS.name) }
        : face;
    set({ name, faces: faces.map(follow) }, 'kind');
  }

  return (
    <Panel label={t('Counter')}>
      <Head editor={editor} list="kinds" item={kind}>
        <h2>{faces[0]!.shape === 'card' ? t('Card') : t('Counter')}</h2>
      </Head>
      <div class="maker-tiles maker-faces" role="group" aria-label={t('Faces')}>
        {[...faces.entries(), ...(mask ? [[MASK, mask] as const] : [])].map(([index, face]) => (
          <Tile key={index} name={faceName(index)} on={index === shown} onClick={() => setWanted(index)}>
            <FacePicture editor={editor} face={face} shape={kind} size={face.shape === 'card' ? 112 : 80} />
          </Tile>
        ))}
      </div>
      <Row>
        <Name value={kind.name} onChange={rename} />
        <SideChoice
          sides={sides}
          value={kind.side}
          onChange={(side) => {
            const painted = recoloured(kind, sides.find(({ id }) => id === kind.side)?.colour, side?.colour);
            set({ ...painted, side: side?.id });
          }}
        />
      </Row>
      <FaceForm
        key={shown}
        editor={editor}
        face={shown === MASK ? mask! : faces[shown]!}
        onChange={(face, run) =>
          set(shown === MASK ? { mask: face } : { faces: faces.with(shown, face) }, run)
        }
      />
      <div class="maker-adders">
        {faces.at(-1)!.figures && faces.length < LIMITS.faces && (
          <Button icon={Plus} onClick={() => add(reducedFrom(faces.at(-1)!))}>
            {t('Reduced side')}
          </Button>
        )}
        <Button icon={Plus} disabled={faces.length >= LIMITS.faces} onClick={() => add(blank)}>
          {faces.length === 1 ? t('Plain back') : t('Face')}
        </Button>
        {shown !== 0 && (
          <Button
            icon={Trash2}
            onClick={() => set(shown === MASK ? { mask: undefined } : { faces: faces.toSpliced(shown, 1) })}
          >
            {t('Remove this face')}
          </Button>
        )}
      </div>
      <Row>
        <Select
          label={t('Shape')}
          choices={SHAPES.map((shape) => [shape, SHAPE_NAMES[shape]] as const)}
          value={faces[0]!.shape ?? 'square'}
          onChange={(shape) => set(reshaped(kind, shape))}
        />
        <Amount
          label={t('Width, mm')}
          value={kind.width}
          onChange={(width) => set({ width, ...(kind.width === kind.height && { height: width }) })}
        />
        <Amount label={t('Height, mm')} value={kind.height} onChange={(height) => set({ height })} />
      </Row>
      <Switch
        label={t('In the supply')}
        hint={t('Anyone may take as many as they like.')}
        on={kind.endless === true}
        onChange={(on) => set({ endless: on || undefined })}
      />
      <More title={t('Group, mask and printing')}>
        <Row>
          <Words
            label={t('Group')}
            value={kind.group}
            most={LIMITS.name}
            onChange={(group) => set({ group }, 'group')}
          />
          <Amount
            label={t('Copies to print')}
            value={kind.copies}
            empty={[t('As set up'), () => set({ copies: undefined })]}
            onChange={(copies) => set({ copies })}
          />
        </Row>
        <Switch
          label={t('A mask of its own')}
          hint={t(
            'What other sides see while it is masked. Give like counters the same one, or it tells them apart.',
          )}
          on={mask !== undefined}
          onChange={(on) => (
            set({ mask: on ? { ...blank, symbol: 'question' } : undefined }),
            setWanted(MASK)
          )}
        />
      </More>
    </Panel>
  );
}

/** Each figure is halved, but for the last of several, which by custom is its movement. */
function reducedFrom(face: CounterFace): CounterFace {
  let left = Math.max(1, (face.figures!.match(/\d+/g)?.length ?? 0) - 1);
  const figures = face.figures!.replaceAll(/\d+/g, (figure) =>
    left-- > 0 ? String(Math.ceil(Number(figure) / 2)) : figure,
  );
  return { ...face, figures, reduced: true };
}

function reshaped({ faces, mask, width }: Kind, shape: Shape): Patch<Kind> {
  const across = faces[0]!.shape === 'card' ? USUAL.counter : width;
  const size =
    shape === 'card'
      ? USUAL.card
      : { width: across, height: shape === 'hex' ? Math.round(8.66 * across) / 10 : across };
  return { ...size, faces: faces.map((face) => ({ ...face, shape })), mask: mask && { ...mask, shape } };
}
