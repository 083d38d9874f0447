import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { shownName } from '../../../ui/designed/words.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Select, Switch } from '../../../ui/widgets/fields.tsx';
import { openingOf, type Table } from '../rules/table.ts';
import { shownTable } from '../tables/shown.ts';
import './chooser.css';

/** The page lists the tables, so this offers only the ways to begin the present one. */
export function chooser(host: HTMLElement, table: Table, begin: (table: Table) => void): Cleanup {
  render(<Beginning table={table} begin={begin} />, host);
  return () => render(null, host);
}

function Beginning({ table, begin }: { table: Table; begin: (table: Table) => void }): VNode {
  const [setup, setSetup] = useState(openingOf(table).id);
  const [referee, setReferee] = useState(table.referee);
  const isChanged = setup !== openingOf(table).id || referee !== table.referee;
  return (
    <div class="tt-chooser" role="group" aria-label={shownName(table.name)}>
      {table.setups.length > 1 && (
        <Select
          label={t('Set-up of {name}', { name: shownName(table.name) })}
          choices={shownTable(table).setups.map(({ id, name }) => [id, name])}
          value={setup}
          onChange={setSetup}
        />
      )}
      <Switch
        label={t('A referee')}
        hint={t('One more seat at {name}, which sees everything.', { name: shownName(table.name) })}
        on={referee}
        onChange={setReferee}
      />
      {isChanged && (
        <Button look="primary" onClick={() => begin({ ...table, setup, referee })}>
          {t('Set it up')}
        </Button>
      )}
    </div>
  );
}
