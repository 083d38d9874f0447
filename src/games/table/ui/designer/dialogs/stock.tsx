// The end of each way to make many counters: a look at them, where they go, and the button.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { sentences } from '../../../../../core/words.ts';
import type { AddedPicture } from '../../../../../ui/pictures.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Select } from '../../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { LIMITS } from '../../../rules/table.ts';
import { Amount, Row, SideChoice } from '../parts/fields.tsx';
import { Fault } from '../parts/layout.tsx';
import { FacePicture } from '../parts/tiles.tsx';
import type { Editor } from '../state/editor.ts';
import { freshName, USUAL } from '../state/edits.ts';
import { type Design, stocked } from '../state/stocking.ts';

const MOST_SHOWN = 48;

type Props = { readonly editor: Editor; readonly designs: readonly Design[]; readonly onDone: () => void };

export function Stock({ editor, designs, onDone }: Props): VNode {
  const table = editor.table.value;
  const [home, setHome] = useState('tray');
  const [fault, setFault] = useState<string>();
  useLayoutEffect(() => setFault(undefined), [designs.length, home]);

  function result(): ReturnType<typeof stocked> {
    const pile =
      home === 'deck' || home === 'cup'
        ? ({ type: home, name: freshName(table.piles, home === 'deck' ? t('Deck') : t('Cup')).name } as const)
        : table.piles.find(({ id }) => `pile ${id}` === home);
    const housed = designs.map((design) => (design.pile || design.place ? design : { ...design, pile }));
    return stocked(table, housed, home === 'supply' ? 'supply' : 'tray');
  }

  function add(): void {
    try {
      const { table: next, changed } = result();
      editor.commit(next);
      const added = designs.length - changed;
      editor.bench.notify(
        sentences(
          added > 0 && t('Added {added, plural, one {# counter} other {# counters}}.', { added }),
          changed > 0 &&
            t('Brought {changed, plural, one {# counter} other {# counters}} up to date.', { changed }),
        ),
      );
      onDone();
    } catch (error) {
      setFault(sentence(messageOf(error)));
    }
  }

  return (
    <>
      <ul class="maker-designs" aria-label={t('What will be made')} tabIndex={0}>
        {designs.slice(0, MOST_SHOWN).map((design, row) => {
          const colour = table.sides.find(
            ({ name }) => name.toLowerCase() === design.side?.toLowerCase(),
          )?.colour;
          return (
            <li key={row} class="maker-tile">
              <span class="maker-tile-art">
                {design.faces.map((face, index) => (
                  <FacePicture
                    key={index}
                    editor={editor}
                    face={{ ...(colour && { colour }), ...face }}
                    shape={design}
                    size={52}
                  />
                ))}
              </span>
              <span>
                {design.count !== 1 && `${design.count} × `}
                {design.name}
              </span>
            </li>
          );
        })}
        {designs.length > MOST_SHOWN && (
          <li>{t('and {count} more', { count: designs.length - MOST_SHOWN })}</li>
        )}
      </ul>
      <Fault text={fault} />
      <Row>
        {designs.some(({ pile, place }) => !pile && !place) && (
          <Select
            label={t('Put them')}
            choices={[
              ['tray', t('In a tray')],
              ['supply', t('In the supply, without limit')],
              ['deck', t('In a new deck')],
              ['cup', t('In a new cup')],
              ...table.piles.map(({ id, name }) => [`pile ${id}`, t('In {name}', { name })] as const),
            ]}
            value={home}
            onChange={setHome}
          />
        )}
        <Button look="primary" onClick={add}>
          {t('{count, plural, one {Add it} other {Add these #}}', { count: designs.length })}
        </Button>
      </Row>
    </>
  );
}

export type Pictured = {
  readonly name: string;
  readonly count: number;
  readonly faces: readonly AddedPicture[];
};

/** Pictures keep their sizes against each other, so only the commonest needs to be given. */
export function StockPictures({
  editor,
  pictured,
  isRound,
  onDone,
}: Omit<Props, 'designs'> & { pictured: readonly Pictured[]; isRound?: boolean }): VNode {
  const usual = pictured.map(({ faces }) => faces[0]!).toSorted((a, b) => a.width - b.width)[
    pictured.length >> 1
  ]!;
  const isCard = usual.height > 1.25 * usual.width;
  const [width, setWidth] = useState<number>(isCard ? USUAL.card.width : USUAL.counter);
  const [side, setSide] = useState<string>();
  const { sides } = editor.table.value;
  // Scans differ by a few pixels, by which masked pieces could be told apart.
  const length = (pixels: number, commonest: number): number =>
    Math.max(
      1,
      Math.round(
        (10 * width * (Math.abs(pixels / commonest - 1) < 0.06 ? commonest : pixels)) / usual.width,
      ) / 10,
    );
  const shape = isRound ? 'round' : isCard ? 'card' : undefined;
  const designs = pictured.map(({ name, count, faces }): Design => ({
    name: name.slice(0, LIMITS.name).trim() || t('Counter'),
    count,
    side: sides.find(({ id }) => id === side)?.name,
    width: length(faces[0]!.width, usual.width),
    height: length(faces[0]!.height, usual.height),
    faces: faces.map(({ id }) => ({ ...(shape && { shape }), picture: id })),
  }));
  return (
    <>
      <Row>
        <SideChoice sides={sides} value={side} onChange={(chosen) => setSide(chosen?.id)} />
        <Amount label={t('Width, mm')} value={width} onChange={(typed) => typed >= 1 && setWidth(typed)} />
      </Row>
      <Stock editor={editor} designs={designs} onDone={onDone} />
    </>
  );
}

export function Progress({ label, done, of }: { label: string; done: number; of: number }): VNode {
  return (
    <label class="field">
      {t('{label}: {done} of {all}', { label, done, all: of })}
      <progress value={done} max={of} />
    </label>
  );
}
