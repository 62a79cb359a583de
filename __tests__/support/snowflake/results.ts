/** What a statement returns, or fails with. */
export type Value = string | number | Date | null;

export interface Result {
  /** Name and Snowflake type of each column, in order. */
  columns: Record<string, 'text' | 'fixed' | 'boolean' | 'timestamp_ltz'>;
  rows: Record<string, Value | undefined>[];
}

export class SqlError extends Error {
  constructor(
    readonly code: string,
    readonly sqlState: string,
    message: string,
  ) {
    super(message);
  }
}

export const errors = {
  unknownStatement: (sql: string) =>
    new SqlError(
      '001003',
      '42000',
      `SQL compilation error:\nThe stand-in does not know this statement: ${sql}`,
    ),
  invalidIdentifier: (name: string) =>
    new SqlError('000904', '42000', `SQL compilation error:\ninvalid identifier '${name}'`),
  missingObject: (name: string) =>
    new SqlError(
      '002003',
      '42S02',
      `SQL compilation error:\nObject '${name}' does not exist or not authorized.`,
    ),
  missingScope: () =>
    new SqlError(
      '002043',
      '02000',
      'SQL compilation error:\nObject does not exist, or operation cannot be performed.',
    ),
  noWarehouse: () => new SqlError('000606', '57P03', 'No active warehouse selected in the current session.'),
  tooManyRows: (limit: number) =>
    new SqlError(
      '090153',
      '22000',
      `The result set size exceeded the max number of rows(${limit}) supported for SHOW statements.`,
    ),
};

export function textColumns(names: string): Result['columns'] {
  return Object.fromEntries(names.split(' ').map((name) => [name, 'text']));
}

export function status(message = 'Statement executed successfully.'): Result {
  return { columns: { status: 'text' }, rows: [{ status: message }] };
}
