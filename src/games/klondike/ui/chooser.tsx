import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { DealChooser } from '../../../ui/cards/chooser.tsx';
import type { Cleanup } from '../../../ui/contract.ts';
import { Choice } from '../../../ui/widgets/fields.tsx';
import { readBoard } from '../formats/board.ts';
import type { Level } from '../level.ts';

type Begin = (level: Level) => void;

export function chooser(host: HTMLElement, level: Level, begin: Begin): Cleanup {
  render(<Chooser level={level} begin={begin} />, host);
  return () => render(null, host);
}

function Chooser({ level, begin }: { level: Level; begin: Begin }): VNode {
  const [draw, setDraw] = useState(level.draw);
  const [scoring, setScoring] = useState(level.scoring);

  function playBoard(text: string): void {
    const { columns, stock, draw: typedDraw } = readBoard(text);
    begin({ board: { columns, stock }, draw: typedDraw ?? draw, scoring });
  }

  return (
    <DealChooser
      current={'source' in level ? level.source : undefined}
      deal={(source) => begin({ source, draw, scoring })}
      exampleBoard={t('A line for each column, then the stock:\nKD\n3D 10D\n…\nStock: 9D AS 5H …')}
      playBoard={playBoard}
    >
      <Choice
        label={t('Draw', undefined, 'how many cards')}
        choices={[
          ['1', t('One card')],
          ['3', t('Three cards')],
        ]}
        value={String(draw)}
        onChange={(cards) => setDraw(cards === '1' ? 1 : 3)}
      />
      <Choice
        label={t('Scoring')}
        choices={[
          ['standard', t('Standard')],
          ['timed', t('Timed')],
          ['vegas', t('Vegas')],
          ['none', t('None')],
        ]}
        value={scoring}
        onChange={setScoring}
      />
    </DealChooser>
  );
}
