import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import type { Chart } from '../../rules/table.ts';
import type { Images } from './images.ts';
import './board.css';

/** In pixels. A larger picture is shown from a smaller copy. */
const WIDEST = 2048;

export function ChartView({ chart, images }: { chart: Chart; images: Images }): VNode {
  const [heads, ...rows] = chart.rows ?? [];
  return (
    <div class="tt-chart user-text">
      {chart.text?.split(/\n\s*\n/).map((paragraph, at) => (
        <p key={at}>{paragraph}</p>
      ))}
      {heads && (
        <div
          class="tt-chart-scroll"
          tabIndex={0}
          role="group"
          aria-label={t('{name}: its table', { name: chart.name })}
        >
          <table dir="auto">
            <thead>
              <tr>
                {heads.map((head, column) =>
                  head ? (
                    <th key={column} scope="col">
                      {head}
                    </th>
                  ) : (
                    <td key={column} />
                  ),
                )}
              </tr>
            </thead>
            <tbody>
              {rows.map((cells, row) => (
                <tr key={row}>
                  {cells.map((cell, column) =>
                    column === 0 && cell ? (
                      <th key={column} scope="row">
                        {cell}
                      </th>
                    ) : (
                      <td key={column}>{cell}</td>
                    ),
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {chart.picture && <Picture name={chart.name} id={chart.picture.id} images={images} />}
    </div>
  );
}

/** A press shows it at its own size, and another fits it to the page again. */
function Picture({ name, id, images }: { name: string; id: string; images: Images }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isLarge, setLarge] = useState(false);
  useLayoutEffect(() => {
    const image = images.get(id, WIDEST);
    if (!image) return;
    const { width, height } = image;
    Object.assign(canvas.current!, { width, height }).getContext('2d')!.drawImage(image, 0, 0);
  }, [id, images.version.value]);
  return (
    <div class="tt-chart-scroll">
      <button
        type="button"
        aria-label={t('{name}: its picture, at full size', { name })}
        aria-pressed={isLarge}
        onClick={() => setLarge(!isLarge)}
      >
        <canvas ref={canvas} />
      </button>
    </div>
  );
}
