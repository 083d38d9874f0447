import type { Printing } from '../../../core/printing.ts';

export const printing: Printing = {
  parts: [
    { id: 'counters', name: 'Counter sheets', usual: true },
    { id: 'setups', name: 'Set-up maps', usual: true },
    { id: 'charts', name: 'Charts', usual: true },
    { id: 'boards', name: 'Boards at true size', usual: false },
  ],
  advice:
    'Print at 100%, not “fit to page”. For the backs of counters, print on both sides, flipping on the long edge.',
};
