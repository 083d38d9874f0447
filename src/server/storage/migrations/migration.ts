/** The SQL statements of one step. `bytes` is the database's name for a binary column. */
export type Migration = (types: { readonly bytes: string }) => readonly string[];
