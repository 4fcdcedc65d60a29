// A table is two logs, each with an id.

/** The id under which a table's second log is stored and sent. Only the owner's key opens it. */
export const ownersLogOf = (table: string) => `${table}-owner`;

/** The table that a log's id is of. */
export const tableOf = (log: string) => log.replace(/-owner$/, '');
