import { FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useId } from '../use-id.ts';
import { BadInput, messageOf } from '../../core/bad-input.ts';
import { decodeText, refuseGarbled } from '../../core/files/text.ts';
import { t } from '../../core/language.ts';
import { sentence } from '../words.ts';
import { Button, FileButton } from './button.tsx';
import './paste-box.css';

/** Far more than any board or solution. The readers have their own, lower limits. */
const LARGEST_FILE = 1024 * 1024;

type Props = {
  readonly label: string;
  readonly example: string;
  readonly action: string;
  /** It throws or rejects if the text will not do. The text stays, to be mended. */
  readonly use: (text: string) => void | Promise<void>;
  /** For files that need not be text. Otherwise a file's text goes into the box, and is used. */
  readonly useFile?: (file: File) => Promise<void>;
};

/** Text that is pasted, typed or opened from a file. */
export function PasteBox({ label, example, action, use, useFile }: Props): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<string>();
  const faultId = useId();

  async function fillFrom(bytes: Uint8Array): Promise<void> {
    field.current!.value = decodeText(bytes);
    try {
      await use(field.current!.value);
    } catch (error) {
      refuseGarbled(bytes, messageOf(error));
      throw error;
    }
  }

  async function attempt(file?: File): Promise<void> {
    setFault(undefined);
    try {
      if (file && useFile) return await useFile(file);
      if (file && file.size > LARGEST_FILE)
        throw new BadInput(t('that file is larger than the limit of 1 MB'));
      if (file) await fillFrom(new Uint8Array(await file.arrayBuffer()));
      else await use(field.current!.value);
    } catch (error) {
      setFault(sentence(messageOf(error)));
    }
  }

  return (
    <div class="text-form">
      <label class="field">
        {label}
        <textarea
          ref={field}
          rows={5}
          placeholder={example}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={fault !== undefined}
          aria-describedby={fault && faultId}
        />
      </label>
      {fault && (
        <p id={faultId} class="fault" role="alert">
          {fault}
        </p>
      )}
      <div class="buttons">
        <Button onClick={() => void attempt()}>{action}</Button>
        <FileButton icon={FolderOpen} onFile={(file) => void attempt(file)}>
          {t('Open a file')}
        </FileButton>
      </div>
    </div>
  );
}
