import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import './button.css';

type Action =
  | { readonly href: string }
  | {
      readonly onClick: () => void;
      readonly disabled?: boolean;
      /** Whether a quick second press counts too, as a stepper's does. That of an icon outside a list always does. */
      readonly repeats?: true;
    };

type ButtonProps = Action & {
  readonly icon?: LucideIcon;
  readonly look?: 'primary' | 'plain' | 'quiet';
  readonly children: ComponentChildren;
};

/** A link if it has an `href`, so that it can be opened in another tab. */
export function Button({ icon: Icon, look = 'plain', children, ...action }: ButtonProps): VNode {
  return (
    <Control class={`button ${look}`} action={action}>
      {Icon && <Icon size={20} />}
      {children}
    </Control>
  );
}

type IconButtonProps = Action & { readonly icon: LucideIcon; readonly label: string };

export function IconButton({ icon: Icon, label, ...action }: IconButtonProps): VNode {
  return (
    <Control class="button quiet icon" label={label} action={action}>
      <Icon size={22} />
    </Control>
  );
}

type ControlProps = { class: string; label?: string; action: Action; children: ComponentChildren };

function Control({ class: names, label, action, children }: ControlProps): VNode {
  const shared = { class: names, 'aria-label': label, title: label, children };
  if ('href' in action) return <a {...shared} href={action.href} />;
  // A button with `disabled` would drop the keyboard's focus, as Undo would on reaching the start.
  const { disabled, repeats, onClick } = action;
  return (
    <button
      {...shared}
      type="button"
      aria-disabled={disabled}
      data-repeats={repeats}
      onClick={disabled ? undefined : onClick}
    />
  );
}

type FileButtonProps = { readonly icon: LucideIcon; readonly children: ComponentChildren } & (
  | { readonly onFile: (file: File) => void }
  | { readonly onFiles: (files: File[]) => void }
);

export function FileButton({ icon: Icon, children, ...action }: FileButtonProps): VNode {
  return (
    <label class="button plain">
      <Icon size={20} />
      {children}
      <input
        class="unseen"
        type="file"
        multiple={'onFiles' in action}
        onChange={({ currentTarget: input }) => {
          const files = [...(input.files ?? [])];
          // Cleared so that choosing the same file again counts as a change.
          input.value = '';
          if (!files[0]) return;
          if ('onFiles' in action) action.onFiles(files);
          else action.onFile(files[0]);
        }}
      />
    </label>
  );
}
