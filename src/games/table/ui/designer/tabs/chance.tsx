import { Dices, Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { times } from '../../../../../core/lists.ts';
import { inkOn } from '../../../../../maps/counters/inks.ts';
import type { CounterFace } from '../../../../../maps/counters/portable/face.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { Choice, Switch } from '../../../../../ui/widgets/fields.tsx';
import {
  byId,
  type Contents,
  type Die,
  IVORY,
  type Kind,
  LIMITS,
  openingOf,
  type Pile,
  type Size,
} from '../../../rules/table.ts';
import { pieceCountWords } from '../../words.ts';
import { FaceForm } from '../parts/face-form.tsx';
import { Amount, Colour, Lines, More, Name, Row } from '../parts/fields.tsx';
import { Head, Panel, Sheet } from '../parts/layout.tsx';
import { FacePicture, KindTiles, Tile } from '../parts/tiles.tsx';
import type { Editor } from '../state/editor.ts';
import { freshName, patched, USUAL, withItem } from '../state/edits.ts';
import { type Design, stocked, usualBack } from '../state/stocking.ts';

const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const RANK_NAMES: Readonly<Record<string, string>> = {
  A: t('Ace'),
  J: t('Jack'),
  Q: t('Queen', undefined, 'a card'),
  K: t('King', undefined, 'a card'),
};
const PILE_NAMES = { deck: t('Deck'), cup: t('Cup') };
const MOST_LISTED = 200;

const totalOf = (contents: Contents): number => contents.reduce((sum, { count }) => sum + count, 0);
const backOf = (pile: Pile): CounterFace => pile.back ?? usualBack(pile);
const shapeOf = (pile: Pile): Size =>
  backOf(pile).shape === 'card' ? USUAL.card : { width: USUAL.counter, height: USUAL.counter };

export function ChanceTab({ editor }: { editor: Editor }): VNode {
  const table = editor.table.value;
  const { piles, dice } = table;
  const [pile, die] = [editor.chosen('piles'), editor.chosen('dice')];
  const addPile = (type: Pile['type']): void =>
    editor.add('piles', {
      ...freshName(piles, PILE_NAMES[type]),
      type,
      back: usualBack({ type, name: PILE_NAMES[type] }),
      contents: [],
    });
  return (
    <>
      <Sheet label={t('Decks, cups and dice')}>
        <div class="maker-adders">
          <Button icon={Plus} onClick={() => addPile('deck')}>
            {t('Deck')}
          </Button>
          <Button icon={Plus} onClick={() => addPile('cup')}>
            {t('Cup')}
          </Button>
          <Button
            icon={Plus}
            onClick={() =>
              editor.add('dice', { ...freshName(dice, t('Die')), colour: IVORY, faces: 6, count: 1 })
            }
          >
            {t('Die')}
          </Button>
          <Button
            icon={Plus}
            onClick={() =>
              editor.change(
                stocked(table, playingCards(freshName(piles, t('Playing cards')).name), 'tray').table,
              )
            }
          >
            {t('Playing cards')}
          </Button>
        </div>
        <div class="maker-tiles" style={{ '--art': '88px' }}>
          {piles.map((each) => (
            <Tile
              key={`pile ${each.id}`}
              name={each.name}
              detail={
                each.type === 'deck'
                  ? t('{count, plural, one {# card} other {# cards}}', { count: totalOf(each.contents) })
                  : pieceCountWords(totalOf(each.contents))
              }
              on={each === pile}
              onClick={() => editor.choose({ list: 'piles', id: each.id })}
            >
              <FacePicture editor={editor} face={backOf(each)} shape={shapeOf(each)} size={88} />
            </Tile>
          ))}
          {dice.map((each) => (
            <Tile
              key={`die ${each.id}`}
              name={each.name}
              detail={t('{count} × {faces} faces', {
                count: each.count,
                faces: typeof each.faces === 'number' ? each.faces : each.faces.length,
              })}
              on={each === die}
              onClick={() => editor.choose({ list: 'dice', id: each.id })}
            >
              <Dices size={64} strokeWidth={1.5} fill={each.colour} color={inkOn(each.colour)} />
            </Tile>
          ))}
        </div>
      </Sheet>
      {pile && <PileForm key={pile.id} editor={editor} pile={pile} />}
      {die && <DieForm key={die.id} editor={editor} die={die} />}
    </>
  );
}

function playingCards(name: string): Design[] {
  return (['spade', 'heart', 'diamond', 'club'] as const).flatMap((symbol) =>
    RANKS.map((corner) => {
      const rank = RANK_NAMES[corner] ?? corner;
      const colour = symbol === 'heart' || symbol === 'diamond' ? '#b5382c' : '#33302e';
      const face = { shape: 'card', colour, symbol, left: corner, right: corner, figures: rank } as const;
      return {
        name: t(
          '{rank} of {symbol, select, spade {spades} heart {hearts} diamond {diamonds} other {clubs}}',
          { rank, symbol },
        ),
        ...USUAL.card,
        faces: [face],
        count: 1,
        group: t('Playing cards'),
        pile: { type: 'deck', name },
      };
    }),
  );
}

function DieForm({ editor, die }: { editor: Editor; die: Die }): VNode {
  const { faces } = die;
  const set = (patch: Partial<Die>): boolean => editor.edit('dice', die, patch);
  return (
    <Panel label={t('Die')}>
      <Head editor={editor} list="dice" item={die}>
        <h2>{t('Die')}</h2>
      </Head>
      <Row>
        <Name value={die.name} onChange={(name) => set({ name })} />
        <Colour label={t('Colour')} value={die.colour} onChange={(colour) => set({ colour })} />
      </Row>
      <Choice
        label={t('Its faces have')}
        choices={[
          ['number', t('Numbers')],
          ['object', t('Words')],
        ]}
        value={typeof faces}
        onChange={() =>
          set({ faces: typeof faces === 'number' ? times(faces, (face) => String(face + 1)) : faces.length })
        }
      />
      {typeof faces === 'number' ? (
        <Amount label={t('Faces')} value={faces} onChange={(count) => set({ faces: count })} />
      ) : (
        <Lines label={t('A line for each face')} value={faces} onChange={(lines) => set({ faces: lines })} />
      )}
      <Amount label={t('Rolled together')} value={die.count} onChange={(count) => set({ count })} />
    </Panel>
  );
}

function PileForm({ editor, pile }: { editor: Editor; pile: Pile }): VNode {
  const table = editor.table.value;
  const [picking, setPicking] = useState(false);
  const [kinds, setup] = [byId(table.kinds), openingOf(table)];
  const own = setup.piles?.find((each) => each.pile === pile.id);
  const { contents } = own ?? pile;
  const has = new Set(contents.map(({ kind }) => kind));

  function setOwn(next: Contents | undefined): void {
    const piles = [
      ...(setup.piles ?? []).filter((each) => each !== own),
      ...(next ? [{ pile: pile.id, contents: next }] : []),
    ];
    editor.change(withItem(table, 'setups', patched(setup, { piles: piles.length > 0 ? piles : undefined })));
  }
  /** A back that showed the old name shows the new. */
  function rename(name: string): void {
    const back =
      pile.back?.name === usualBack(pile).name
        ? patched(backOf(pile), { name: usualBack({ ...pile, name }).name })
        : pile.back;
    editor.change(withItem(table, 'piles', patched(pile, { name, back })), `${pile.id} pile`);
  }
  const fill = (next: Contents): void =>
    own ? setOwn(next) : void editor.edit('piles', pile, { contents: next });
  const add = (some: readonly Kind[]): void =>
    fill([...contents, ...some.flatMap(({ id }) => (has.has(id) ? [] : { kind: id, count: 1 }))]);

  return (
    <Panel label={PILE_NAMES[pile.type]}>
      <Head editor={editor} list="piles" item={pile}>
        <h2>{PILE_NAMES[pile.type]}</h2>
      </Head>
      <Name value={pile.name} onChange={rename} />
      {pile.type === 'deck' ? (
        <Switch
          label={t('Shuffled at the start')}
          hint={t('If not, it starts in the order below.')}
          on={!pile.ordered}
          onChange={(on) => editor.edit('piles', pile, { ordered: !on || undefined })}
        />
      ) : (
        <small>{t('Every draw from a cup is random.')}</small>
      )}
      <More title={t('The back of what it holds')}>
        <FaceForm
          editor={editor}
          face={backOf(pile)}
          onChange={(back, run) =>
            editor.change(withItem(table, 'piles', { ...pile, back }), run && `${pile.id} ${run}`)
          }
        />
      </More>
      {(own || table.setups.length > 1) && (
        <Switch
          label={t('Other contents in “{name}”', { name: setup.name })}
          on={own !== undefined}
          onChange={(on) => setOwn(on ? contents : undefined)}
        />
      )}
      <Button
        icon={Plus}
        disabled={kinds.size === 0 || totalOf(contents) >= LIMITS.pile}
        onClick={() => setPicking(true)}
      >
        {t('Choose what it holds')}
      </Button>
      {kinds.size === 0 && <small>{t('Make some cards or counters first.')}</small>}
      <ul class="maker-list" aria-label={t('Contents')}>
        {contents.slice(0, MOST_LISTED).map((entry, at) => {
          const kind = kinds.get(entry.kind)!;
          return (
            <li key={at}>
              <FacePicture editor={editor} face={kind.faces[0]!} shape={kind} size={36} />
              <span>{kind.name}</span>
              <Amount
                bare
                label={t('Copies of {name}', { name: kind.name })}
                value={entry.count}
                onChange={(count) =>
                  fill(count === 0 ? contents.toSpliced(at, 1) : contents.with(at, { ...entry, count }))
                }
              />
              <IconButton
                icon={Trash2}
                label={t('Take out {name}', { name: kind.name })}
                onClick={() => fill(contents.toSpliced(at, 1))}
              />
            </li>
          );
        })}
        {contents.length > MOST_LISTED && (
          <li>{t('and {count} more', { count: contents.length - MOST_LISTED })}</li>
        )}
      </ul>
      {picking && (
        <Dialog
          title={pile.type === 'deck' ? t('What the deck holds') : t('What the cup holds')}
          wide
          onClose={() => setPicking(false)}
        >
          <KindTiles
            editor={editor}
            size={56}
            isOn={({ id }) => has.has(id)}
            onChoose={(kind) =>
              has.has(kind.id) ? fill(contents.filter((entry) => entry.kind !== kind.id)) : add([kind])
            }
            forAll={(some) => (
              <Button onClick={() => add(some)}>{t('Add these {count}', { count: some.length })}</Button>
            )}
          />
          <Button look="primary" onClick={() => setPicking(false)}>
            {t('Done')}
          </Button>
        </Dialog>
      )}
    </Panel>
  );
}
