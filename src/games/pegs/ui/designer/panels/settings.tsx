import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { Choice, Select, Switch } from '../../../../../ui/widgets/fields.tsx';
import { POWERS, SCENERIES, type Scenery, SHOTS } from '../../../rules/setup.ts';
import { paintPanorama } from '../../paint/preview.ts';
import { POWER_NAMES } from '../../words.ts';
import type { Editor } from '../editor.ts';
import { Slider } from './slider.tsx';
import './settings.css';

const PICTURE = { width: 72, height: 56 };

export function LevelSettings({ editor, onClose }: { editor: Editor; onClose: () => void }): VNode {
  const { goal, shots, scoring, power, duel, scenery = 'beach' } = editor.settings.value;
  const { bench } = editor;
  const [sliding, setSliding] = useState<number>();
  const names = {
    beach: t('Beach'),
    reef: t('Reef'),
    forest: t('Forest'),
    peaks: t('Peaks'),
    space: t('Space'),
  };
  return (
    <Dialog title={t('Rules and scenery')} onClose={onClose}>
      <div class="pegs-sceneries">
        <Choice
          label={t('Scenery')}
          choices={SCENERIES.map((one) => [one, <Postcard key={one} scenery={one} name={names[one]} />])}
          value={scenery}
          onChange={(chosen) => bench.commit({ scenery: chosen === 'beach' ? null : chosen })}
        />
      </div>
      <Choice
        label={t('Goal')}
        hint={
          goal === 'score'
            ? t('The target is 100 for each peg and brick.')
            : t('A moving bucket gives back the balls that it catches.')
        }
        choices={[
          ['score', t('Reach the score')],
          ['orange', t('Clear the orange pegs')],
        ]}
        value={goal}
        onChange={(chosen) => bench.commit({ goal: chosen })}
      />
      <Slider
        label={t('Shots')}
        range={SHOTS}
        value={sliding ?? shots}
        onSlide={(value) => {
          setSliding(value);
          return value;
        }}
        onDone={(value) => {
          bench.commit({ shots: value });
          setSliding(undefined);
        }}
      />
      <Select
        label={t('What green pegs give')}
        choices={[
          ['usual', t('A blast and a ghost ball, by turns')],
          ...POWERS.map((one) => [one, POWER_NAMES[one]] as const),
          ['choice', t('The power that the player picks')],
        ]}
        value={power ?? 'usual'}
        onChange={(chosen) => bench.commit({ power: chosen === 'usual' ? null : chosen })}
      />
      <Switch
        label={t('Arcade scoring')}
        hint={t('A growing multiplier, a bonus peg, trick shots, free balls and a finale.')}
        on={scoring === 'arcade'}
        onChange={(on) => bench.commit({ scoring: on ? 'arcade' : null })}
      />
      <Switch
        label={t('Duel')}
        hint={t('Two players shoot by turns, and the higher score wins.')}
        on={duel === true}
        onChange={(on) => bench.commit({ duel: on || null })}
      />
    </Dialog>
  );
}

function Postcard({ scenery, name }: { scenery: Scenery; name: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const size = { width: PICTURE.width * devicePixelRatio, height: PICTURE.height * devicePixelRatio };
    paintPanorama(Object.assign(canvas.current!, size), scenery);
  }, [scenery]);
  return (
    <>
      <canvas ref={canvas} aria-hidden="true" />
      {name}
    </>
  );
}
