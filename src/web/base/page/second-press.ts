// The second half of a double click, a double tap or a repeated Enter lands on whatever the first half left there: the
// board under a dialog, the next row of a list, or a confirmation's button. It is stopped here, before anything hears it.

/** From the end of one press to the start of the next. */
const SECOND_PRESS_MS = 500;
/** In pixels: how far apart two presses may land and still be in one place. */
const MOUSE_SLOP = 8;
const FINGER_SLOP = 24;

/** The plain buttons on a board are its cards and pieces, and the game decides what two presses of those mean. */
const CONTROLS = '.button, a, :is(button, select, summary, .switch, .segments label):not(.board *)';
const ACTS_ONCE = '.button, a';
/** Undo, zoom and steppers are icons. An icon in a row acts on that row, which may be another by now. */
const STEPPERS = 'button.icon:not(li *, tr *)';

/** What a press met. A board and the bare page have neither a control nor a dialog. */
type Target = { readonly control: Element | null; readonly name: string; readonly dialog: Element | null };

export function ignoreSecondPresses(): void {
  guardPointers();
  guardKeys();
}

function targetOf({ target }: Event): Target {
  const element = target instanceof Element ? target : null;
  const control = element?.closest(CONTROLS) ?? null;
  const name = control?.ariaLabel ?? control?.textContent ?? '';
  return { control, name, dialog: element?.closest('dialog') ?? null };
}

/** Whether a quick second press is a deliberate repeat of the first. */
function repeats(first: Target, { control, name, dialog }: Target): boolean {
  if (control !== first.control || dialog !== first.dialog) return false;
  if (!control || control.matches('[data-repeats]')) return true;
  // Under another name it is another control, as when Pause has become Continue.
  return name === first.name && (!control.matches(ACTS_ONCE) || control.matches(STEPPERS));
}

function stop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardPointers(): void {
  let first: { target: Target; down: PointerEvent; endedAt: number } | undefined;
  let ignored: PointerEvent | undefined;

  function isStray(down: PointerEvent): boolean {
    if (!first || down.timeStamp - first.endedAt > SECOND_PRESS_MS) return false;
    const slop = down.pointerType === 'mouse' ? MOUSE_SLOP : FINGER_SLOP;
    const near = Math.hypot(down.x - first.down.x, down.y - first.down.y) <= slop;
    return near && !repeats(first.target, targetOf(down));
  }

  function pressed(down: PointerEvent): void {
    if (!down.isPrimary) return;
    ignored = down.button === 0 && isStray(down) ? down : undefined;
    // Preventing its default would also take away the mouse events, which are judged below.
    if (ignored) down.stopImmediatePropagation();
    else first = { target: targetOf(down), down, endedAt: down.timeStamp };
  }

  function released(up: PointerEvent): void {
    if (up.pointerId === ignored?.pointerId) up.stopImmediatePropagation();
    else if (up.pointerId === first?.down.pointerId) first.endedAt = up.timeStamp;
  }

  function clicked(event: MouseEvent): void {
    // `detail` counts the clicks: 0 if a key made this one, and 1 if the system takes a mouse's for a single click.
    if (ignored && event.detail > (ignored.pointerType === 'mouse' ? 1 : 0)) stop(event);
  }

  addEventListener('pointerdown', pressed, true);
  addEventListener('pointerup', released, true);
  for (const type of ['mousedown', 'mouseup', 'click', 'dblclick'] as const)
    addEventListener(type, clicked, true);
}

function guardKeys(): void {
  let first: { target: Target; key: string; at: number } | undefined;

  function pressed(event: KeyboardEvent): void {
    const { key, repeat, timeStamp: at } = event;
    const target = targetOf(event);
    // A held Enter would send a field's form again and again.
    if (repeat && key === 'Enter' && event.target instanceof HTMLInputElement) return stop(event);
    const again = key === first?.key && (repeat || at - first.at <= SECOND_PRESS_MS);
    if (first && again && !repeats(first.target, target)) return stop(event);
    first = key === 'Enter' || key === ' ' ? { target, key, at } : undefined;
  }

  addEventListener('keydown', pressed, true);
  for (const type of ['pointerdown', 'beforeinput']) addEventListener(type, () => (first = undefined), true);
}
