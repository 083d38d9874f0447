/** Where the skirmish's map is cut from Europe. `npm run europe` writes it to marengo.json. */
export const AREA = { variant: '1805', left: 38, top: 62, right: 50, bottom: 72 } as const;
