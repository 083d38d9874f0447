// What the designer asks its maker.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isVisible } from '../../core/words.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import type { Desk } from './edited-level.ts';

type NameProps = { desk: Desk; action?: string; onNamed: () => void; onClose: () => void };

export function NameDialog({ desk, action = 'Save it', onNamed, onClose }: NameProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(desk.typedName.peek());
  const [refused, setRefused] = useState(name !== '');
  useLayoutEffect(() => field.current?.focus(), []);

  function submit(event?: Event): void {
    event?.preventDefault();
    setRefused(!desk.isName(name));
    if (!desk.isName(name)) return;
    desk.history.commit({ name: name.trim() });
    onNamed();
  }

  const { least, most } = desk.nameLength;
  return (
    <Dialog title="Name your level" onClose={onClose}>
      <form class="field" onSubmit={submit}>
        <input
          ref={field}
          aria-label="Name"
          aria-invalid={refused}
          aria-describedby="name-rule"
          autocomplete="off"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </form>
      <p id="name-rule" class={refused ? 'fault' : 'soft'} role={refused ? 'alert' : undefined}>
        Give the level a name of {least} to {most} characters
        {refused && name.trim() !== '' && !isVisible(name) && ' that can be seen'}.
      </p>
      <div class="buttons">
        <Button look="primary" onClick={() => submit()}>
          {action}
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

type BlankProps = { desk: Desk; onDone: () => void; onCancel: () => void };

/** For a game whose levels come in several kinds. */
export function BlankDialog({ desk, onDone, onCancel }: BlankProps): VNode {
  return (
    <Dialog title="Create a level" onClose={onCancel}>
      <div class="blanks">
        {desk.designer.blanks.map(({ label, picture, level }) => (
          <Button
            key={label}
            onClick={() => {
              desk.load(level);
              onDone();
            }}
          >
            {picture && <img src={picture} alt="" width={96} height={60} />}
            {label}
          </Button>
        ))}
      </div>
      <div class="buttons">
        {desk.unsaved && <Button onClick={onDone}>Go on with my draft</Button>}
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </Dialog>
  );
}
