const MAKE = Symbol('make');

// One getter serves all. With a getter of its own, each object is slow to read and to collect.
const RECENT = {
  enumerable: true,
  get(this: { readonly [MAKE]: () => unknown }): unknown {
    return this[MAKE]();
  },
};

/** Adds a field `recent` that is worked out only if it is read. It is copied and sent like any other. */
export function withDeferredRecent<T extends object, Recent>(
  fields: T,
  make: () => Recent,
): T & { readonly recent: Recent } {
  Object.defineProperty(fields, MAKE, { value: make });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the field is defined here.
  return Object.freeze(Object.defineProperty(fields, 'recent', RECENT)) as T & { readonly recent: Recent };
}
