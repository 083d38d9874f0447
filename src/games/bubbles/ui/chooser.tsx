import { Bot, Infinity as Endless, Swords, Users } from 'lucide-preact';
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTIES, type Difficulty } from '../../../core/difficulty.ts';
import { t, translated } from '../../../core/language.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { RandomLevels } from '../../../ui/designed/chooser.tsx';
import { describeDesign } from '../../../ui/designed/words.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import type { Level } from '../level.ts';
import { LEVELS } from '../levels/index.ts';
import './chooser.css';

const RIVALS: Readonly<Record<Difficulty, { readonly name: string; readonly detail: string }>> = {
  easy: { name: t('Gentle'), detail: t('against a gentle computer') },
  medium: { name: t('Keen'), detail: t('against a keen computer') },
  hard: { name: t('Fierce'), detail: t('against a fierce computer') },
};

/** The page lists the designed levels, so this offers all the rest. A match has no computer. */
export function chooser(
  host: HTMLElement,
  _level: Level,
  begin: (level: Level) => void,
  inMatch = false,
): Cleanup {
  render(
    <div class="other-levels">
      <Modes begin={begin} />
      {!inMatch && (
        <div class="level-row" role="group" aria-label={t('A duel against the computer')}>
          <strong>
            <Bot size={20} /> {t('Duel')}
          </strong>
          {DIFFICULTIES.map((computer) => (
            <Button key={computer} onClick={() => begin({ mode: 'duel', computer })}>
              {RIVALS[computer].name}
            </Button>
          ))}
        </div>
      )}
      <RandomLevels begin={begin} />
    </div>,
    host,
  );
  return () => render(null, host);
}

/** The levels for two cannons are spread through the campaign, so they are gathered here too. */
function Modes({ begin }: { begin: (level: Level) => void }): VNode {
  const [isOpen, setOpen] = useState(false);
  const forTwo = Object.values(LEVELS).filter(({ cannons }) => cannons === 2);
  return (
    <div class="bubbles-modes">
      <div class="level-row">
        <Button icon={Endless} onClick={() => begin({ mode: 'endless' })}>
          {t('Endless')}
        </Button>
        <Button icon={Swords} onClick={() => begin({ mode: 'duel' })}>
          {t('Duel for two')}
        </Button>
        <button class="button plain" type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Users size={20} />
          {t('Co-op')}
        </button>
      </div>
      {isOpen && (
        <div class="level-row for-two" role="group" aria-label={t('Co-op')}>
          <p>{t('Clear one board together, with a friend or the computer. The easiest come first.')}</p>
          {forTwo.map((level) => (
            <Button key={level.name} onClick={() => begin(level)}>
              {translated(level.name)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export function describe(table: string): { name: string; detail: string } {
  if (table === 'mode endless') return { name: t('Endless'), detail: t('new rows keep coming') };
  if (table === 'mode duel') return { name: t('Duel'), detail: t('for two players') };
  const computer = DIFFICULTIES.find((strength) => table === `mode duel ${strength}`);
  return computer ? { name: t('Duel'), detail: RIVALS[computer].detail } : describeDesign(table);
}
