// Outlines as SVG paths, which serve canvases and the page alike.

/** By seat, so that colour never stands alone. A badge reaches 10 from its middle, and a counter's outline 50. */
export const HERALDRY = [
  {
    badge: 'M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0z',
    outline: 'M-41-50h82q9 0 9 9v82q0 9-9 9h-82q-9 0-9-9v-82q0-9 9-9z',
  },
  { badge: 'M0-10L9 0 0 10-9 0z', outline: 'M-32-52h64l20 20v64l-20 20h-64l-20-20v-64z' },
  { badge: 'M0-9L10 8H-10z', outline: 'M-18-52h36q34 0 34 34v36q0 34-34 34h-36q-34 0-34-34v-36q0-34 34-34z' },
  {
    badge: 'M0-10L3-3.5 10-3 4.7 2 6.2 9 0 5.4-6.2 9-4.7 2-10-3-3-3.5z',
    outline: 'M-50-50h100v88L0 60-50 38z',
  },
  { badge: 'M-3-9h6v6h6v6h-6v6h-6v-6h-6v-6h6z', outline: 'M-50-40L0-60 50-40v90h-100z' },
  {
    badge: 'M-7.5-7.5h15v15h-15z',
    outline: 'M-36-50h72q0 14 14 14v72q-14 0-14 14h-72q0-14-14-14v-72q14 0 14-14z',
  },
  { badge: 'M0 10L10-8H-10z', outline: 'M-28-50h56L56 0 28 50h-56L-56 0z' },
  { badge: 'M-9-9h18L2 0 9 9H-9L-2 0z', outline: 'M-50-52h100v52q0 44-50 58Q-50 44-50 0z' },
  { badge: 'M-10 0Q0-12 10 0Q0 12-10 0z', outline: 'M-54 0a54 54 0 1 0 108 0a54 54 0 1 0-108 0z' },
] as const;
