import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { BadInput, checkSize, messageOf } from '../../../../../core/bad-input.ts';
import { readTextFile } from '../../../../../core/files/text.ts';
import { Button, FileButton } from '../../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../../ui/widgets/dialog.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { More } from '../parts/fields.tsx';
import { Fault } from '../parts/layout.tsx';
import { isWorkbook } from '../reading/cells.ts';
import { MOST_CHARACTERS, type Reading, readSpreadsheet } from '../reading/spreadsheet.ts';
import type { Editor } from '../state/editor.ts';
import { Stock } from './stock.tsx';

const EXAMPLE = [
  'Name,Side,Count,Symbol,Size,Figures,Reduced',
  'Guard,Blue,1,guard,division,6-4,3-4',
  'Line,Blue,4,infantry,brigade,4-4,2-4',
  'Hussars,Red,2,cavalry,regiment,2-7,1-7',
  'Battery,Red,1,artillery,company,5-3,',
].join('\n');

const HELP = [
  ['Name, Side, Group', 'A side that the table lacks is added.'],
  ['Count', 'How many there are. One, if it is empty.'],
  ['Symbol, Size', 'Such as infantry, and division or XX.'],
  ['Figures', 'Or Attack, Defence and Movement, in a column each.'],
  ['Reduced', 'The figures on its back. Or Reduced attack, and so on.'],
  ['Left, Right, Text', 'Beside the symbol, and a card’s words.'],
  ['Colour, Ink, Symbol colour', 'A name or a code, such as #3d6bb3. A cell’s own fill is not copied.'],
  ['Back name, Back symbol, Back colour, Back text', 'For a back that differs.'],
  ['Shape, Width, Height', 'Square, round, hex or card, and millimetres.'],
  ['Place, Deck or Cup', 'Where it starts. A place is a cell’s number, a town or a box.'],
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
        throw new BadInput('it is a whole workbook. Copy its cells and paste them here, or save it as CSV');
      checkSize(file.size, MOST_CHARACTERS);
      show(readTextFile(new Uint8Array(await file.arrayBuffer()), String));
    } catch (error) {
      setFileFault(sentence(`Could not open ${file.name}: ${messageOf(error)}`));
    }
  }

  return (
    <Dialog title="Counters from a spreadsheet" wide onClose={onClose}>
      <label class="field">
        Copy the cells, with their headings, and paste them here
        <textarea
          class="maker-cells"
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
          Open a CSV file
        </FileButton>
        {text === '' && <Button onClick={() => show(EXAMPLE)}>Try the example</Button>}
      </div>
      <More title="The columns">
        <dl class="maker-help">
          {HELP.map(([headings, use]) => (
            <div key={headings}>
              <dt>{headings}</dt>
              <dd>{use}</dd>
            </div>
          ))}
        </dl>
        <small>
          Any may be left out. A row with the name and side of a counter that you have brings that one up to
          date.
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
