import { t } from '../../../../core/language.ts';
import { cardsInTableau } from '../../../../kits/cards/rule-file/counts.ts';
import { type Build, type Columns, MOST } from '../../../../kits/cards/rule-file/rule-file.ts';
import { rankCode } from '../../../../ui/cards/words/names.ts';
import type { DraftChange } from '../../../../ui/designer.ts';
import type { Design } from './draft.ts';
import { choice, DIRECTIONS, type Field, kindOf, number, part, put, toggle, wrapLabel } from './field.ts';
import { SHAPES, withRows } from './shape.ts';

const USUAL_BUILD: Build = { suit: 'alternate-colours', direction: 'down', wrap: false, groups: 'run' };

export function tableauFields(design: Design): Field[] {
  const { tableau, layout } = design;
  const kind = kindOf(design, 'tableau.kind', t('The cards lie'), tableau.kind, {
    columns: [t('In columns'), { kind: 'columns', columns: [4, 4, 4, 4, 4, 4, 4] }],
    shape: [t('In a shape, covering each other'), { kind: 'shape', rows: SHAPES.Triangle! }],
  });
  const piles = choice(design, 'layout.piles', t('On a wide screen, the other piles are'), layout.piles, {
    above: t('Above'),
    below: t('Below'),
  });
  if (tableau.kind === 'columns') {
    const rows = number(design, 'layout.rows', t('Rows of columns'), layout.rows, 1, MOST.layoutRows);
    return [kind, ...dealFields(design, tableau), ...buildFields(design, tableau), rows, piles];
  }
  const path = 'tableau.rows';
  return [
    kind,
    {
      kind: 'shape',
      path,
      label: t('Shape'),
      hint: t(
        'Press a gap to lay a card, or a card to take it away. The grid scrolls sideways. Cards in the shape: {count}.',
        { count: cardsInTableau(design) },
      ),
      value: tableau.rows,
      set: (rows) => put(design, path, rows),
    },
    {
      ...number(design, 'tableau.rows.length', t('Rows'), tableau.rows.length, 1, MOST.shapeRows),
      set: (count: number) => put(design, path, withRows(tableau.rows, count)),
    },
    toggle(design, 'tableau.faceDown', t('Covered cards lie face down'), tableau.faceDown),
    piles,
  ];
}

function dealFields(design: Design, tableau: Columns): Field[] {
  const { columns, faceDown } = tableau;
  /** A column whose top card alone showed stays so, and no column is left with none showing. */
  function deal(counts: readonly number[]): DraftChange {
    const hidesAll =
      faceDown.some(Boolean) && columns.every((cards, at) => faceDown[at] === Math.max(0, cards - 1));
    const hidden = counts.map((cards, at) =>
      Math.min(Math.max(0, cards - 1), hidesAll ? Infinity : (faceDown[at] ?? faceDown.at(-1)!)),
    );
    return { tableau: { ...tableau, columns: counts, faceDown: hidden } };
  }
  const list = {
    kind: 'list',
    item: (column: number) => t('Column {column}', { column }),
    least: 0,
    most: MOST.cardsInColumn,
  } as const;
  return [
    {
      ...number(design, 'tableau.columns.length', t('Columns'), columns.length, 1, MOST.columns),
      set: (count: number) => deal(Array.from({ length: count }, (_, at) => columns[at] ?? columns.at(-1)!)),
    },
    { ...list, path: 'tableau.columns', label: t('Cards in each column'), value: columns, set: deal },
    {
      ...list,
      path: 'tableau.faceDown',
      label: t('Face-down cards'),
      value: columns.map((_, at) => faceDown[at] ?? 0),
      set: (hidden: readonly number[]) => put(design, 'tableau.faceDown', hidden),
    },
  ];
}

function buildFields(design: Design, { build, spaces }: Columns): Field[] {
  return [
    part(design, 'tableau.build', t('Build on the columns'), build, USUAL_BUILD),
    ...(build
      ? [
          choice(design, 'tableau.build.direction', t('Columns build'), build.direction, DIRECTIONS),
          choice<Build['suit']>(design, 'tableau.build.suit', t('A card goes on'), build.suit, {
            any: t('Any suit'),
            'same-suit': t('Its own suit'),
            'same-colour': t('Its own colour'),
            'alternate-colours': t('The other colour'),
            'other-suit': t('Any suit but its own'),
          }),
          toggle(design, 'tableau.build.wrap', wrapLabel(design), build.wrap),
          choice<Build['groups']>(design, 'tableau.build.groups', t('What moves together'), build.groups, {
            'one-card': t('Only one card'),
            run: t('A run'),
            'suit-run': t('A run in one suit'),
            'run-by-cells': t('A run, if there are cells for it'),
            any: t('Any card, with all on it'),
          }),
        ]
      : []),
    choice<Columns['spaces']>(design, 'tableau.spaces', t('An empty column takes'), spaces, {
      any: t('Any card'),
      kings: t('Only {top, select, jack {jacks} queen {queens} king {kings} other {{top}s}}', {
        top: rankCode(design.pack.ranks),
      }),
      waste: t('The top card of the waste'),
      none: t('Nothing'),
    }),
  ];
}
