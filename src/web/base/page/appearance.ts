import { computed, effect, signal } from '@preact/signals';
import { settings } from '../storage/settings.ts';

const system = matchMedia('(prefers-color-scheme: dark)');
const systemIsDark = signal(system.matches);

const wantedTheme = computed(() => {
  const { theme } = settings.value;
  if (theme !== 'system') return theme;
  return systemIsDark.value ? 'dark' : 'light';
});

/** The theme that the page's CSS variables hold now. */
export const shownTheme = signal(wantedTheme.peek());

/** Keeps the attributes that the style sheets go by in step with the settings and with how the player works. */
export function followAppearance(): void {
  const root = document.documentElement;
  system.addEventListener('change', () => (systemIsDark.value = system.matches));
  effect(() => {
    root.dataset.theme = wantedTheme.value;
    const colour = getComputedStyle(root).getPropertyValue('--surface');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', colour);
    shownTheme.value = wantedTheme.value;
  });
  effect(() => {
    root.dataset.hand = settings.value.hand;
  });

  // `:focus-visible` would also show a board's cursor to a mouse player, whenever a new game takes the focus.
  addEventListener(
    'keydown',
    ({ key }) => key !== 'Control' && root.toggleAttribute('data-keyboard', true),
    true,
  );
  addEventListener('pointerdown', () => root.toggleAttribute('data-keyboard', false), true);
}
