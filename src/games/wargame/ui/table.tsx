import type { ComponentChildren, VNode } from 'preact';

export type Row = readonly ComponentChildren[];

export function Table({
  caption,
  heads,
  rows,
}: {
  caption: string;
  heads: Row;
  rows: readonly Row[];
}): VNode {
  return (
    <table class="war-table">
      <caption>{caption}</caption>
      <thead>
        <tr>
          {heads.map((head, column) => (
            <th key={column} scope="col">
              {head}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([head, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{head}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
