// A battle's question to the side on the screen, and the standing orders that can answer for it.
import { ClipboardList } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { translated, t } from '../../../../../core/language.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { Choice as Segments, Switch } from '../../../../../ui/widgets/fields.tsx';
import { unitOf } from '../../../planning/places.ts';
import type { Choice, Option, StandingOrders } from '../../../rules/scene.ts';
import { Counter } from '../../counter.tsx';
import { optionWords, questionOf } from '../phase-words.ts';
import { accountsOf } from '../reports/battles.ts';
import { wholeReports } from '../reports/phase-reports.ts';
import type { TurnFlow } from '../turn/turn-flow.ts';

export function ChoiceCard({ flow, choice }: { flow: TurnFlow; choice: Choice }): VNode {
  const { scene, choosing, lookup } = flow.controller;
  const account = accountsOf(scene, wholeReports(scene).at(-1)!).find(
    ({ battle }) => battle.hex === choice.hex,
  );
  // Declining an advance has no hex, so no press on the map rules it out.
  const left = choosing.options.value;
  const isLeft = (option: Option): boolean => left.includes(option) || option.unit === undefined;
  function answer(option: Option): void {
    flow.table.focus();
    void choosing.answer(option);
  }
  return (
    <div class="war-card" role="group" aria-label={t('Choice')}>
      <div class="war-title">
        <div>
          <h2 class="user-text">{questionOf(scene, choice)}</h2>
          {account && (
            <small class="user-text">
              {t('{result} at {place}: {column}, and the die showed {die}.', {
                result: translated(account.outcome.name),
                place: lookup.placeName(account.battle.hex),
                column: scene.rules.combat.columns[account.battle.column],
                die: account.battle.die,
              })}
            </small>
          )}
        </div>
        <IconButton
          icon={ClipboardList}
          label={t('Standing orders')}
          onClick={() => (flow.dialog.value = 'standing')}
        />
      </div>
      <div class="war-options">
        {choice.options.map(
          (option, place) =>
            isLeft(option) && (
              <Button key={place} onClick={() => answer(option)}>
                <kbd aria-hidden="true">{place + 1}</kbd>
                {option.unit !== undefined && choice.about !== 'retreat' && (
                  <Counter armies={scene} face={unitOf(scene, option.unit)!} size={42} />
                )}
                <span class="user-text">{optionWords(scene, option)}</span>
              </Button>
            ),
        )}
      </div>
    </div>
  );
}

export function StandingDialog({ flow, onClose }: { flow: TurnFlow; onClose: () => void }): VNode {
  const { localSeats } = flow;
  const { rules, standing, seat } = flow.controller.scene;
  // At one device the default is sent with the first move.
  const isUnset = localSeats.port.notes && !localSeats.noteStore.read().briefed?.includes(seat!);
  const [orders, setOrders] = useState({ ...standing!, ...(isUnset && { ask: true }) });
  const change = (part: Partial<StandingOrders>): void => setOrders({ ...orders, ...part });
  function keep(): void {
    onClose();
    void flow.setStanding(orders);
  }
  return (
    <Dialog title={t('Standing orders')} onClose={onClose}>
      <Switch
        label={t('Ask me')}
        hint={t('Each choice in a battle waits for you. Otherwise these orders settle it at once.')}
        on={orders.ask}
        onChange={(ask) => change({ ask })}
      />
      {rules.losses && (
        <Segments
          label={t('Losses fall on')}
          choices={[
            ['weakest', t('The weakest')],
            ['strongest', t('The strongest')],
          ]}
          value={orders.losses}
          onChange={(losses) => change({ losses })}
        />
      )}
      {(rules.retreat?.by ?? 'rule') !== 'rule' && (
        <Segments
          label={t('Retreat')}
          choices={[
            ['far', t('Far away')],
            ['cover', t('To cover')],
          ]}
          value={orders.retreat}
          onChange={(retreat) => change({ retreat })}
        />
      )}
      {rules.advance === 'choice' && (
        <Segments
          label={t('Advance')}
          choices={[
            ['never', t('Never')],
            ['objectives', t('To objectives')],
            ['always', t('Always')],
          ]}
          value={orders.advance}
          onChange={(advance) => change({ advance })}
        />
      )}
      <Button look="primary" onClick={keep}>
        {t('Keep these')}
      </Button>
    </Dialog>
  );
}
