import { Minus, Plus, SlidersHorizontal } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../core/language.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Choice, Select, Switch } from '../../../../ui/widgets/fields.tsx';
import { CEILING, SCENERIES, type Scenery, SECONDS, USUAL_SCENERY } from '../../rules/design.ts';
import type { Editor } from './editor.ts';

const SCENERY_NAMES: Readonly<Record<Scenery, string>> = {
  meadow: t('Meadow'),
  reef: t('Reef'),
  sawmill: t('Sawmill'),
  cavern: t('Cavern'),
  stars: t('Night sky'),
};

/** The time and the players stand by the palette, and the rest is a press away. */
export function Settings({ editor }: { editor: Editor }): VNode {
  const { seconds, cannons, clock = true } = editor.design.value;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <div class="bubbles-settings">
        <div class="tools" role="group" aria-label={t('Time')}>
          <IconButton
            icon={Minus}
            label={t('Less time')}
            disabled={!clock || seconds <= SECONDS.least}
            onClick={() => editor.stepTime(-1)}
          />
          <output class="readout" aria-label={clock ? undefined : t('No clock')}>
            {clock ? t('{seconds} s', { seconds }) : '∞'}
          </output>
          <IconButton
            icon={Plus}
            label={t('More time')}
            disabled={!clock || seconds >= SECONDS.most}
            onClick={() => editor.stepTime(1)}
          />
        </div>
        <Choice
          label={t('Players')}
          choices={[
            ['1', t('1 player')],
            ['2', t('2 players')],
          ]}
          value={String(cannons)}
          onChange={(chosen) => editor.setCannons(chosen === '2' ? 2 : 1)}
        />
        <Button icon={SlidersHorizontal} onClick={() => setOpen(true)}>
          {t('Rules and scenery')}
        </Button>
      </div>
      {isOpen && (
        <Dialog title={t('Rules and scenery')} onClose={() => setOpen(false)}>
          <Rules editor={editor} />
        </Dialog>
      )}
    </>
  );
}

function Rules({ editor }: { editor: Editor }): VNode {
  const design = editor.design.value;
  const { clock = true, chainsaw = true, strays = true, rockets = true, ceiling } = design;
  return (
    <div class="bubbles-rules">
      <Select
        label={t('Scenery')}
        choices={SCENERIES.map((scenery) => [scenery, SCENERY_NAMES[scenery]] as const)}
        value={design.scenery ?? USUAL_SCENERY}
        onChange={(scenery) => editor.setScenery(scenery)}
      />
      <Choice
        label={t('Chainsaw')}
        hint={t('A sharp one ends the game. A blunt one only takes the shot.')}
        choices={[
          ['none', t('None')],
          ['blunt', t('Blunt')],
          ['sharp', t('Sharp')],
        ]}
        value={chainsaw === true ? 'sharp' : chainsaw || 'none'}
        onChange={(kind) => editor.choose('chainsaw', kind === 'sharp' ? null : kind === 'blunt' && kind)}
      />
      <Switch
        label={t('Clock')}
        hint={t('A time limit, with points for the time that is left.')}
        on={clock}
        onChange={(on) => editor.choose('clock', on ? null : false)}
      />
      {clock && (
        <Switch
          label={t('Stray bubbles')}
          hint={t('One joins the board every 20 seconds.')}
          on={strays}
          onChange={(on) => editor.choose('strays', on ? null : false)}
        />
      )}
      <Switch
        label={t('Falling ceiling')}
        hint={t('It comes down a row at a time.')}
        on={ceiling !== undefined}
        onChange={(on) => editor.choose('ceiling', on ? CEILING.usual : null)}
      />
      {ceiling !== undefined && (
        <div class="tools" role="group" aria-label={t('Falling ceiling')}>
          <IconButton
            icon={Minus}
            label={t('Fewer shots')}
            disabled={ceiling <= CEILING.least}
            onClick={() => editor.stepCeiling(-1)}
          />
          <output>
            {t('{shots, plural, one {After every shot} other {After every # shots}}', { shots: ceiling })}
          </output>
          <IconButton
            icon={Plus}
            label={t('More shots')}
            disabled={ceiling >= CEILING.most}
            onClick={() => editor.stepCeiling(1)}
          />
        </div>
      )}
      <Switch
        label={t('Rockets')}
        hint={t('One load in ten is a rocket.')}
        on={rockets}
        onChange={(on) => editor.choose('rockets', on ? null : false)}
      />
      <Switch
        label={t('Kind colours')}
        hint={t('A loaded bubble changes colour if the board has no more like it.')}
        on={design.recolour === true}
        onChange={(on) => editor.choose('recolour', on || null)}
      />
      <Switch
        label={t('Hurry')}
        hint={t('One shot at a time, and a cannon left for ten seconds fires by itself.')}
        on={design.hurry === true}
        onChange={(on) => editor.choose('hurry', on || null)}
      />
    </div>
  );
}
