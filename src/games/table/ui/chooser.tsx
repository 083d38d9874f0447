import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cleanup } from '../../../ui/contract.ts';
import { shownName } from '../../../ui/designed/words.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { Select, Switch } from '../../../ui/widgets/fields.tsx';
import { openingOf, type Table } from '../rules/table.ts';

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
          label={`Set-up of ${shownName(table.name)}`}
          choices={table.setups.map(({ id, name }) => [id, name])}
          value={setup}
          onChange={setSetup}
        />
      )}
      <Switch
        label="A referee"
        hint={`One more seat at ${shownName(table.name)}, which sees everything.`}
        on={referee}
        onChange={setReferee}
      />
      {isChanged && (
        <Button look="primary" onClick={() => begin({ ...table, setup, referee })}>
          Set it up
        </Button>
      )}
    </div>
  );
}
