import { Dices, LayoutGrid, type LucideIcon, MapIcon, MapPinned, Table2, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../../core/language.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { sentence } from '../../../../../ui/words.ts';
import type { Editor, Tab } from '../state/editor.ts';
import { BoardsTab } from './boards.tsx';
import { ChanceTab } from './chance.tsx';
import { ChartsTab } from './charts.tsx';
import { CountersTab } from './counters.tsx';
import { SetUpTab } from './setup.tsx';
import { SidesTab } from './sides.tsx';
import './tabs.css';

type Props = { readonly editor: Editor };

const TABS: readonly (readonly [Tab, string, LucideIcon, (props: Props) => VNode])[] = [
  ['boards', t('Boards'), MapIcon, BoardsTab],
  ['sides', t('Sides'), Users, SidesTab],
  ['counters', t('Counters'), LayoutGrid, CountersTab],
  ['chance', t('Chance'), Dices, ChanceTab],
  ['setup', t('Set-up'), MapPinned, SetUpTab],
  ['charts', t('Charts'), Table2, ChartsTab],
];

export function Tabs({ editor }: Props): VNode {
  const open = TABS.findIndex(([tab]) => tab === editor.tab.value);
  const [, title, , Content] = TABS[open]!;
  const trouble = editor.images.trouble.value;

  function pressed(event: KeyboardEvent): void {
    const right = document.dir === 'rtl' ? -1 : 1;
    const to = {
      ArrowLeft: open + TABS.length - right,
      ArrowRight: open + TABS.length + right,
      Home: 0,
      End: TABS.length - 1,
    }[event.key];
    if (to === undefined || event.altKey || !(event.currentTarget instanceof Element)) return;
    event.preventDefault();
    editor.tab.value = TABS[to % TABS.length]![0];
    event.currentTarget.querySelectorAll('button')[to % TABS.length]!.focus();
  }

  return (
    <>
      <div class="maker-tabs" role="tablist" aria-label={t('Parts of the table')} onKeyDown={pressed}>
        {TABS.map(([tab, label, Icon], index) => (
          <button
            key={tab}
            type="button"
            role="tab"
            aria-selected={index === open}
            tabIndex={index === open ? 0 : -1}
            onClick={() => (editor.tab.value = tab)}
          >
            <Icon size={20} />
            {label}
          </button>
        ))}
      </div>
      {trouble && (
        <div class="maker-trouble" role="alert">
          <span class="fault user-text">
            {sentence(t('A picture cannot be shown: {trouble}', { trouble }))}
          </span>
          <Button onClick={() => editor.images.tryAgain()}>{t('Try again')}</Button>
        </div>
      )}
      <div class="maker-tab" role="tabpanel" aria-label={title}>
        <Content editor={editor} />
      </div>
    </>
  );
}
