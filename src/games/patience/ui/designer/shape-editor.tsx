import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { MOST } from '../../../../kits/cards/rule-file/rule-file.ts';
import { CARD_MARK } from '../../../../kits/cards/rule-file/shape.ts';
import { Button } from '../../../../ui/widgets/button.tsx';
import { SHAPES, toggled, widened } from './shape.ts';

type Props = { readonly rows: readonly string[]; readonly onChange: (rows: readonly string[]) => void };

/** In half cards. The last card's right half lies beyond the picture. */
const ACROSS = MOST.shapeWidth + 1;
const ARROWS: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

const SHAPE_NAMES: Readonly<Record<string, string>> = {
  Triangle: t('Triangle'),
  Peaks: t('Peaks'),
  Diamond: t('Diamond'),
  Wall: t('Wall'),
};

/** A button for each half of a card's place. It is one stop for Tab, and the arrows move through it. */
export function ShapeEditor({ rows, onChange }: Props): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState({ row: 0, x: MOST.shapeWidth >> 1 });
  const cursorRow = Math.min(cursor.row, rows.length - 1);
  useLayoutEffect(() => {
    const element = scroller.current!;
    element.scrollLeft = (element.scrollWidth - element.clientWidth) / 2;
  }, []);

  function move(event: KeyboardEvent, row: number, x: number): void {
    const step = ARROWS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = scroller.current?.children[row + step[0]]?.children[x + step[1]];
    if (next instanceof HTMLElement) next.focus();
  }

  return (
    <>
      <div ref={scroller} class="shape-editor" dir="ltr" data-felt="green">
        {widened(rows).map((marks, row) => (
          <div key={row}>
            {Array.from({ length: ACROSS }, (_, x) => {
              const half = marks[x] === CARD_MARK ? 'left' : marks[x - 1] === CARD_MARK ? 'right' : undefined;
              return (
                <button
                  key={x}
                  type="button"
                  class={half}
                  tabIndex={row === cursorRow && x === cursor.x ? 0 : -1}
                  aria-label={t('Row {row}, place {place}', { row: row + 1, place: x + 1 })}
                  aria-pressed={half !== undefined}
                  onFocus={() => setCursor({ row, x })}
                  onKeyDown={(event) => move(event, row, x)}
                  onClick={() => onChange(toggled(rows, row, x))}
                />
              );
            })}
          </div>
        ))}
      </div>
      <div class="rule-buttons" role="group" aria-label={t('Ready-made shapes')}>
        {Object.entries(SHAPES).map(([name, shape]) => (
          <Button key={name} onClick={() => onChange(shape)}>
            {SHAPE_NAMES[name]}
          </Button>
        ))}
      </div>
    </>
  );
}
