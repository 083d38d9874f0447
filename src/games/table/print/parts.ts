import { t } from '../../../core/language.ts';
import type { Printing } from '../../../core/printing.ts';

export const printing: Printing = {
  parts: [
    { id: 'counters', name: t('Counter sheets'), usual: true },
    { id: 'setups', name: t('Set-up maps'), usual: true },
    { id: 'charts', name: t('Charts'), usual: true },
    { id: 'boards', name: t('Boards at true size'), usual: false },
  ],
  advice: t(
    'Print at 100%, not “fit to page”. For the backs of counters, print on both sides, flipping on the long edge.',
  ),
};
