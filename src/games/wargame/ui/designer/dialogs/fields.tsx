// Fields that show one value of the scenario, and change it when the typing is done.
import { Paintbrush } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { Path } from '../../../../../core/bad-input.ts';
import { translated, t } from '../../../../../core/language.ts';
import { trimmedName } from '../../../../../core/words.ts';
import { IconButton } from '../../../../../ui/widgets/button.tsx';
import { Select, Switch } from '../../../../../ui/widgets/fields.tsx';
import { figureText } from '../../../rule-book/chapter.ts';
import type { Scenario } from '../../../rules/scenario.ts';
import type { Editor } from '../state/editor.ts';
import { valueAt } from '../state/edits.ts';
import { turnsText, typedCounts, typedTurns } from '../state/number-lists.ts';

export type Props = { readonly editor: Editor };
type Bound = Props & { readonly path: Path; readonly label: string };

const LISTS = {
  turns: { show: turnsText, read: typedTurns, help: t('Write turns as numbers, such as 1, 3-5.') },
  counts: {
    show: (counts: readonly number[]) => counts.join(', '),
    read: typedCounts,
    help: t('Write a whole number for each turn, such as 2, 3, 4.'),
  },
};

type EntryProps = Bound & {
  readonly type?: 'number' | 'signed' | 'text' | 'color' | keyof typeof LISTS;
  /** What an empty field stands for, and the word that it then shows. */
  readonly empty?: readonly [value: unknown, word: string];
  /** In a table, whose heads say what it is. */
  readonly bare?: boolean;
};

/** A value that is refused gives way to the one before. */
export function Entry({ editor, path, label, type = 'number', empty, bare }: EntryProps): VNode {
  const value = valueAt(editor.scenario.value, path);
  const list = type === 'turns' || type === 'counts' ? LISTS[type] : undefined;
  const shown = list && Array.isArray(value) ? list.show(value) : textOf(value);
  // Set only when it changes, so that a play-test which ends meanwhile does not wipe what is being typed.
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (field.current!.value = shown), [shown]);
  function accepts(text: string): boolean {
    if (text === '' && empty) return editor.set(path, empty[0], label);
    // Half the world writes a comma for the decimal point.
    const isNumber = (type === 'number' || type === 'signed') && text !== '';
    const typed = list
      ? list.read(text)
      : isNumber
        ? Number(text.normalize('NFKC').replace(/[,٫]/, '.'))
        : text;
    if (typed !== undefined) return editor.set(path, typed, label);
    editor.refuse(list!.help);
    return false;
  }
  return (
    <label class="field" data-path={path.join('.')}>
      <span class={bare ? 'unseen' : undefined}>{label}</span>
      <input
        {...(type === 'color'
          ? { type }
          : // A phone's pad of digits has no minus sign.
            { type: 'text', inputMode: type === 'number' ? 'decimal' : 'text' })}
        autocomplete="off"
        dir={type === 'text' ? 'auto' : 'ltr'}
        placeholder={empty?.[1]}
        ref={field}
        onChange={({ currentTarget: input }) => accepts(trimmedName(input.value)) || (input.value = shown)}
      />
    </label>
  );
}

function textOf(value: unknown): string {
  return typeof value === 'number' ? figureText(value) : typeof value === 'string' ? translated(value) : '';
}

/** A refusal changes nothing, and a control must still be drawn again to show that. */
function useRefusal(): (isAccepted: boolean) => void {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  return (isAccepted) => {
    if (!isAccepted) redraw(undefined);
  };
}

/** Marks controls as a field's, so that a fault can lead to them. */
function At({ path, children }: { path: Path; children: ComponentChildren }): VNode {
  return (
    <div class="war-at" data-path={path.join('.')}>
      {children}
    </div>
  );
}

type FlipProps = Omit<Bound, 'editor'> & {
  readonly hint?: string | undefined;
  readonly on: boolean;
  /** Returns whether the change was accepted. */
  readonly onChange: (on: boolean) => boolean;
};

export function Flip({ path, label, hint, on, onChange }: FlipProps): VNode {
  const settle = useRefusal();
  return (
    <At path={path}>
      <Switch label={label} hint={hint} on={on} onChange={(next) => settle(onChange(next))} />
    </At>
  );
}

/** With `on`, the field has that value or is absent. Without, it is true or false. */
export function Toggle({ editor, path, label, hint, on }: Bound & { hint?: string; on?: unknown }): VNode {
  return (
    <Flip
      path={path}
      label={label}
      hint={hint}
      on={Boolean(valueAt(editor.scenario.value, path))}
      onChange={(isOn) => editor.set(path, on === undefined ? isOn : isOn ? on : undefined, label)}
    />
  );
}

export function Tick({ editor, path, label }: Bound): VNode {
  const on = valueAt(editor.scenario.value, path) === true;
  return (
    <input type="checkbox" aria-label={label} checked={on} onChange={() => editor.set(path, !on, label)} />
  );
}

type Choices = readonly (readonly [unknown, string])[];

/** An absent value shows as the first choice. */
export function Pick({ editor, path, label, choices }: Bound & { choices: Choices }): VNode {
  const settle = useRefusal();
  const value = valueAt(editor.scenario.value, path);
  return (
    <At path={path}>
      <Select
        label={label}
        choices={choices.map(([, text], index) => [String(index), text] as const)}
        value={String(value === undefined ? 0 : choices.findIndex(([choice]) => choice === value))}
        onChange={(index) => settle(editor.set(path, choices[Number(index)]![0], label))}
      />
    </At>
  );
}

export function sideChoices({ sides }: Scenario): Choices {
  return sides.map(({ name }, seat) => [seat, translated(name)]);
}

/** With a button that goes to paint it. `none` names the choice of no area, if there is that choice. */
export function AreaPick({ editor, path, label, none }: Bound & { none?: string }): VNode {
  const scenario = editor.scenario.value;
  const areas = (scenario.rules.areas ?? []).filter(({ hexes }) => hexes.length > 0);
  const chosen = areas.find(({ id }) => id === valueAt(scenario, path));
  return (
    <div class="war-row war-area-pick">
      <Pick
        editor={editor}
        path={path}
        label={label}
        choices={[
          ...(none ? [[undefined, none] as const] : []),
          ...areas.map(({ id, name }) => [id, translated(name)] as const),
        ]}
      />
      <IconButton
        icon={Paintbrush}
        label={chosen ? t('Paint {name}', { name: translated(chosen.name) }) : t('Paint an area')}
        onClick={() => editor.take('area', chosen?.id)}
      />
    </div>
  );
}

/** The three factors of supply, command or weather. */
export function Factors({ editor, path }: Omit<Bound, 'label'>): VNode {
  return (
    <div class="war-values">
      <Entry editor={editor} path={[...path, 'attack']} label={t('Attack ×')} empty={[1, '1']} />
      <Entry editor={editor} path={[...path, 'defence']} label={t('Defence ×')} empty={[1, '1']} />
      <Entry editor={editor} path={[...path, 'movement']} label={t('Movement ×')} empty={[1, '1']} />
    </div>
  );
}

type SectionProps = {
  readonly title: string;
  readonly about?: string;
  readonly path: Path;
  readonly children: ComponentChildren;
};

/** One rule's form. */
export function Section({ title, about, path, children }: SectionProps): VNode {
  return (
    <section class="war-section" aria-label={title} data-path={path.join('.')}>
      <h3>{title}</h3>
      {about && <small>{about}</small>}
      {children}
    </section>
  );
}

/** In a list, a second press of a row's button does not reach the row that takes its place. */
export function Items({ children: rows }: { children: readonly VNode[] | undefined }): VNode | null {
  if (!rows?.length) return null;
  return (
    <ul class="war-items">
      {rows.map((row) => (
        <li key={row.key}>{row}</li>
      ))}
    </ul>
  );
}

/** Brings the field that the maker is being led to into view, or else the nearest thing that holds it. */
export function useLead(editor: Editor): void {
  const path = editor.sought.value;
  useLayoutEffect(() => {
    if (!path) return undefined;
    // By the next frame its form is drawn, and its dialog has taken the focus.
    const frame = requestAnimationFrame(() => {
      editor.sought.value = undefined;
      const [field] = path.flatMap(
        (_, cut) =>
          document.querySelector(
            `.war-designer [data-path="${CSS.escape(path.slice(0, path.length - cut).join('.'))}"]`,
          ) ?? [],
      );
      const control = field?.querySelector<HTMLElement>('input, select, button');
      control?.closest('details')?.setAttribute('open', '');
      control?.focus({ focusVisible: true });
      control?.scrollIntoView({ block: 'center' });
    });
    return () => cancelAnimationFrame(frame);
  }, [editor, path]);
}

export const FIGURE_NAMES = {
  attack: t('Attack'),
  defence: t('Defence'),
  movement: t('Movement'),
  sight: t('Sight'),
  steps: t('Steps'),
};
