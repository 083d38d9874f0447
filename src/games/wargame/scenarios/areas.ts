/** Where each built-in scenario's map is cut from Europe. `npm run europe` writes them to maps/. */
export const AREAS = {
  jena: { variant: '1805', left: 44, top: 49, right: 56, bottom: 60 },
  austerlitz: { variant: '1805', left: 36, top: 48, right: 65, bottom: 72 },
  'two-fronts': { variant: '1914', left: 28, top: 42, right: 75, bottom: 66 },
} as const;
