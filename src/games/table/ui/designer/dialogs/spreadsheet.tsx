import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BadInput, checkSize, messageOf } from '../../../../../core/bad-input.ts';
import { readTextFile } from '../../../../../core/files/text.ts';
import { translated, t } from '../../../../../core/language.ts';
import { Button, FileButton } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { More } from '../parts/fields.tsx';
import { Fault } from '../parts/layout.tsx';
import { isWorkbook } from '../reading/cells.ts';
import { MOST_CHARACTERS, type Reading, readSpreadsheet } from '../reading/spreadsheet.ts';
import type { Editor } from '../state/editor.ts';
import { SIDES } from '../state/edits.ts';
import { Stock } from './stock.tsx';
import './dialogs.css';

const [BLUE, RED] = SIDES.map(({ name }) => translated(name));
/** A spreadsheet’s headings, symbols and sizes are English in every language. */
const EXAMPLE = [
  'Name,Count,Side,Symbol,Size,Figures,Reduced',
  `Guard,1,${BLUE},guard,division,6-4,3-4`,
  `Line,4,${BLUE},infantry,brigade,4-4,2-4`,
  `Hussars,2,${RED},cavalry,regiment,2-7,1-7`,
  `Battery,1,${RED},artillery,company,5-3,`,
].join('\n');

const HELP = [
  ['Name, Side, Group', t('A side that the table lacks is added.')],
  ['Count', t('How many there are. One, if it is empty.')],
  ['Symbol, Size', t('Such as infantry, and division or XX.')],
  ['Figures', t('Or Attack, Defence and Movement, in a column each.')],
  ['Reduced', t('The figures on its back. Or Reduced attack, and so on.')],
  ['Left, Right, Text', t('Beside the symbol, and a card’s words.')],
  ['Colour, Ink, Symbol colour', t('A name or a code, such as #3d6bb3. A cell’s own fill is not copied.')],
  ['Back name, Back symbol, Back colour, Back text', t('For a back that differs.')],
  ['Shape, Width, Height', t('Square, round, hex or card, and millimetres.')],
  ['Place, Deck or Cup', t('Where it starts. A place is a cell’s number, a town or a box.')],
];

type Props = { readonly editor: Editor; readonly dropped?: File | undefined; readonly onClose: () => void };

export function SpreadsheetDialog({ editor, dropped, onClose }: Props): VNode {
  const table = editor.table.value;
  const [text, setText] = useState('');
  const [fileFault, setFileFault] = useState<string>();
  const { designs, notes, faults } = useMemo((): Reading => {
    try {
      return text.trim() ? readSpreadsheet(text, table) : { designs: [], notes: [], faults: [] };
    } catch (error) {
      return { designs: [], notes: [], faults: [messageOf(error)] };
    }
  }, [text, table]);

  useLayoutEffect(() => dropped && void open(dropped), [dropped]);

  function show(next: string): void {
    setFileFault(undefined);
    setText(next);
  }

  async function open(file: File): Promise<void> {
    try {
      if (isWorkbook(file))
        throw new BadInput(
          t('it is a whole workbook. Copy its cells and paste them here, or save it as CSV'),
        );
      checkSize(file.size, MOST_CHARACTERS);
      show(readTextFile(new Uint8Array(await file.arrayBuffer()), String));
    } catch (error) {
      setFileFault(
        sentence(t('Could not open {name}: {error}', { name: file.name, error: messageOf(error) })),
      );
    }
  }

  return (
    <Dialog title={t('Counters from a spreadsheet')} wide onClose={onClose}>
      <label class="field">
        {t('Copy the cells, with their headings, and paste them here')}
        <textarea
          class="maker-cells"
          dir="ltr"
          translate={false}
          rows={6}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={EXAMPLE}
          aria-invalid={faults.length > 0}
          value={text}
          onInput={({ currentTarget }) => show(currentTarget.value)}
        />
      </label>
      <div class="buttons">
        <FileButton icon={FolderOpen} onFile={(file) => void open(file)}>
          {t('Open a CSV file')}
        </FileButton>
        {text === '' && <Button onClick={() => show(EXAMPLE)}>{t('Try the example')}</Button>}
      </div>
      <More title={t('The columns')}>
        <dl class="maker-help">
          {HELP.map(([headings, use]) => (
            <div key={headings}>
              <dt translate={false}>{headings}</dt>
              <dd>{use}</dd>
            </div>
          ))}
        </dl>
        <small>
          {t(
            'Any may be left out. A row with the name and side of a counter that you have brings that one up to date.',
          )}
        </small>
      </More>
      <Fault text={fileFault} />
      {faults.length > 0 && (
        <ul class="fault user-text maker-notes" role="alert">
          {faults.map((fault) => (
            <li key={fault}>{sentence(fault)}</li>
          ))}
        </ul>
      )}
      {notes.length > 0 && <small class="user-text">{notes.slice(0, 5).join(' ')}</small>}
      {faults.length === 0 && designs.length > 0 && (
        <Stock editor={editor} designs={designs} onDone={onClose} />
      )}
    </Dialog>
  );
}
