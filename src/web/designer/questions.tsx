// What the designer asks its maker.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { isVisible } from '../../core/words.ts';
import { nounOf } from '../../ui/designed/words.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Preview } from '../play/levels/preview.tsx';
import type { EditedLevel } from './edited-level.ts';

type NameProps = { edited: EditedLevel; action?: string; onNamed: () => void; onClose: () => void };

export function NameDialog({ edited, action = t('Save it'), onNamed, onClose }: NameProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState(edited.typedName.peek());
  const [refused, setRefused] = useState(name !== '');
  useLayoutEffect(() => field.current?.focus(), []);

  function submit(event?: Event): void {
    event?.preventDefault();
    setRefused(!edited.isName(name));
    if (!edited.isName(name)) return;
    edited.history.commit({ name: name.trim() });
    onNamed();
  }

  const { least, most } = edited.nameLength;
  return (
    <Dialog
      title={t('{noun, select, game {Name your game} table {Name your table} other {Name your level}}', {
        noun: nounOf(edited.workshop),
      })}
      onClose={onClose}
    >
      <form class="field" onSubmit={submit}>
        <input
          ref={field}
          aria-label={t('Name')}
          aria-invalid={refused}
          aria-describedby="name-rule"
          autocomplete="off"
          value={name}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </form>
      <p id="name-rule" class={refused ? 'fault' : 'soft'} role={refused ? 'alert' : undefined}>
        {refused && name.trim() !== '' && !isVisible(name)
          ? t('Give it a name of {least} to {most} characters that can be seen.', { least, most })
          : t('Give it a name of {least} to {most} characters.', { least, most })}
      </p>
      <div class="buttons">
        <Button look="primary" onClick={() => submit()}>
          {action}
        </Button>
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </div>
    </Dialog>
  );
}

type BlankProps = { edited: EditedLevel; onDone: () => void; onCancel: () => void };

/** For a game whose levels come in several kinds. */
export function BlankDialog({ edited, onDone, onCancel }: BlankProps): VNode {
  const { workshop } = edited;
  const isGallery = workshop.gallery !== undefined;
  const goOn = edited.unsaved && <Button onClick={onDone}>{t('Go on with my draft')}</Button>;
  return (
    <Dialog
      title={isGallery ? t('Start from a game') : t('Create a level')}
      wide={isGallery}
      onClose={onCancel}
    >
      {isGallery && goOn}
      <div class={isGallery ? 'blanks many' : 'blanks'}>
        {edited.designer.blanks.map(({ label, picture, level }) => (
          <Button
            key={label}
            onClick={() => {
              edited.load(level);
              onDone();
            }}
          >
            {picture && <img src={picture} alt="" width={96} height={60} />}
            {isGallery && <Preview workshop={workshop} level={level} width={150} />}
            {label}
          </Button>
        ))}
      </div>
      <div class="buttons">
        {!isGallery && goOn}
        <Button onClick={onCancel}>{t('Cancel')}</Button>
      </div>
    </Dialog>
  );
}

type QuestionProps = { edited: EditedLevel; onConfirm: () => void; onClose: () => void };

export function LeaveQuestion({ edited, ...answers }: QuestionProps): VNode {
  const noun = nounOf(edited.workshop);
  return (
    <Confirm
      title={t('Leave without saving?')}
      text={t(
        '{noun, select, game {It will not be among the games to play. The designer keeps it as a draft.} table {It will not be among the tables to play. The designer keeps it as a draft.} other {It will not be among the levels to play. The designer keeps it as a draft.}}',
        { noun },
      )}
      action={t('Leave')}
      {...answers}
    />
  );
}

export function ReplaceQuestion({ edited, ...answers }: QuestionProps): VNode {
  const noun = nounOf(edited.workshop);
  return (
    <Confirm
      title={t(
        '{noun, select, game {Replace your game?} table {Replace your table?} other {Replace your level?}}',
        { noun },
      )}
      text={t(
        '{noun, select, game {You already have a game called “{name}”.} table {You already have a table called “{name}”.} other {You already have a level called “{name}”.}}',
        { noun, name: edited.workshop.nameOf(edited.level.value) },
      )}
      action={t('Replace it')}
      {...answers}
    />
  );
}
