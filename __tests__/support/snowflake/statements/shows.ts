/** SHOW and DESCRIBE. None needs a warehouse. */
import { type Account, handler } from '../account.js';
import { DATABASE, type Entry } from '../catalogue.js';
import { LITERAL, NAME, readLiteral, splitName } from '../names.js';
import { errors, type Result, textColumns } from '../results.js';

const ROW_LIMIT = 10_000;
const SCOPE = `in (?:(database|schema) )?${NAME}`;
const PAGE = String.raw`(?: limit (\d+)(?: from ${LITERAL})?)?`;

const IDENTITY = {
  created_on: 'timestamp_ltz',
  ...textColumns('name database_name schema_name kind'),
} as const;
const SIZE = { rows: 'fixed', bytes: 'fixed' } as const;
const FLAGS = textColumns('cluster_by is_dynamic is_iceberg is_hybrid');

const isView = (entry: Entry) => entry.kind.endsWith('view');
const isTable = (entry: Entry) => entry.kind.endsWith('table');

const LISTINGS = {
  objects: {
    columns: { ...IDENTITY, ...SIZE, ...FLAGS },
    shows: (entry: Entry) => entry.kind !== 'function',
  },
  tables: {
    columns: { ...IDENTITY, ...SIZE, ...FLAGS, ...textColumns('automatic_clustering is_external') },
    shows: isTable,
  },
  'external tables': {
    columns: { ...IDENTITY, last_refreshed_on: 'timestamp_ltz' } as const,
    shows: (entry: Entry) => entry.kind === 'external table',
  },
  'iceberg tables': {
    columns: { ...IDENTITY, ...textColumns('auto_refresh_status') },
    shows: (entry: Entry) => entry.kind === 'iceberg table',
  },
  streams: { columns: IDENTITY, shows: (entry: Entry) => entry.kind === 'stream' },
  views: { columns: { ...IDENTITY, ...textColumns('text is_secure is_materialized') }, shows: isView },
};

export const shows = [
  handler(`show parameters(?: like ${LITERAL})? in session`, ([like], { parameters }) => ({
    columns: textColumns('key value'),
    rows: Object.entries(parameters)
      .filter(([key]) => !like || key === like.toUpperCase())
      .map(([key, value]) => ({ key, value })),
  })),

  handler(`show databases${PAGE}`, ([limit, from], account) => {
    const rows = [...account.catalogue.origins].sort().map(([name, origin]) => ({
      name,
      origin,
      kind: account.catalogue.linked.has(name) ? 'CATALOG-LINKED DATABASE' : 'STANDARD',
    }));
    return { columns: textColumns('name origin kind'), rows: page(account, rows, limit, from) };
  }),

  handler(
    `show terse schemas like ${LITERAL} in database ${NAME} limit 1`,
    ([like, database], { catalogue }) => ({
      columns: IDENTITY,
      rows: catalogue
        .schemasIn(splitName(database)[0])
        .filter((name) => name === like.toUpperCase())
        .map((name) => ({ name })),
    }),
  ),

  handler(`show terse schemas in database ${NAME}${PAGE}`, ([database, limit, from], account) => {
    const rows = account.catalogue.schemasIn(splitName(database)[0]).map((name) => ({ name }));
    return { columns: IDENTITY, rows: page(account, rows, limit, from) };
  }),

  handler(
    `show (objects|tables|views|external tables|iceberg tables|streams) ${SCOPE}${PAGE}`,
    ([what, level, scope, limit, from], account) => {
      const { columns, shows } = LISTINGS[what.toLowerCase() as keyof typeof LISTINGS];
      return {
        columns,
        rows: page(account, inScope(account, level, scope).filter(shows).map(describe), limit, from),
      };
    },
  ),

  handler(`show user functions ${SCOPE}`, ([level, scope], account) => ({
    columns: {
      created_on: 'timestamp_ltz',
      ...textColumns('name schema_name is_builtin arguments catalog_name'),
    },
    rows: inScope(account, level, scope)
      .filter((entry) => entry.kind === 'function')
      .map((entry) => ({
        ...describe(entry),
        schema_name: /[a-z]/.test(entry.schema) ? `"${entry.schema}"` : entry.schema,
        is_builtin: 'N',
        arguments: `${entry.name}() RETURN NUMBER`,
        catalog_name: entry.database,
      })),
  })),

  handler(String.raw`desc(?:ribe)? function ${NAME}\(\)`, ([name], { catalogue }) => {
    const { sql, properties } = catalogue.getFunction(name);
    return {
      columns: textColumns('property value'),
      rows: Object.entries({ language: 'SQL', body: sql, ...properties }).map(([property, value]) => ({
        property,
        value,
      })),
    };
  }),

  handler(`show columns in (?:table|view) ${NAME}`, ([name], account) =>
    columnsOf(account, [account.catalogue.get(name)]),
  ),

  handler(`show columns ${SCOPE}`, ([level, scope], account) =>
    columnsOf(account, inScope(account, level, scope).filter(LISTINGS.objects.shows)),
  ),

  handler(`desc(?:ribe)? (?:table|view) ${NAME}`, ([name], { catalogue }) => ({
    columns: textColumns('name type'),
    rows: catalogue.get(name).columns.map(([name, type]) => ({ name, type })),
  })),
];

function inScope({ catalogue }: Account, level: string | undefined, scope: string) {
  const [last, database = DATABASE] = splitName(scope).reverse();
  return level?.toLowerCase() === 'database' ? catalogue.list(last) : catalogue.list(database, last);
}

function page<Row extends { name: string }>(account: Account, rows: Row[], limit?: string, from?: string) {
  const most = Number(account.parameters.ROWS_PER_RESULTSET) || ROW_LIMIT;
  const rest = from === undefined ? rows : rows.filter((row) => row.name > readLiteral(from));
  const isOver = limit ? Number(limit) > most : rest.length > most && account.showOverflow === 'fail';
  if (isOver) throw errors.tooManyRows(most);
  return rest.slice(0, Number(limit ?? most));
}

function describe(entry: Entry) {
  const flag = (kind: string) => (entry.kind === kind ? 'Y' : 'N');
  const hasSize = isTable(entry) && entry.kind !== 'external table';
  return {
    created_on: entry.createdOn,
    last_refreshed_on: entry.registration?.refreshedOn,
    name: entry.name,
    database_name: entry.database,
    schema_name: entry.schema,
    kind: isView(entry) ? 'VIEW' : 'TABLE',
    rows: hasSize ? entry.rows.length : null,
    bytes: hasSize ? entry.bytes : null,
    cluster_by: entry.clustered ? 'LINEAR(ID)' : '',
    automatic_clustering: entry.clustered ? 'ON' : 'OFF',
    is_dynamic: flag('dynamic table'),
    is_external: flag('external table'),
    is_iceberg: flag('iceberg table'),
    is_hybrid: flag('hybrid table'),
    auto_refresh_status: entry.autoRefreshStatus ?? '',
    text:
      entry.kind === 'secure view' && !entry.sql
        ? ''
        : `create view "${entry.name.replaceAll('"', '""')}" as ${entry.sql}`,
    is_secure: String(entry.kind === 'secure view'),
    is_materialized: String(entry.kind === 'materialized view'),
  };
}

function columnsOf(account: Account, entries: Entry[]): Result {
  const rows = entries.flatMap((entry) =>
    entry.columns.map(([name, type], at) => ({
      name,
      expression: (at === entry.columns.length - 1 && entry.expression) || '',
      table_name: entry.name,
      schema_name: entry.schema,
      column_name: name,
      data_type: JSON.stringify({ type, nullable: true }),
      database_name: entry.database,
    })),
  );
  return {
    columns: textColumns('table_name schema_name column_name data_type expression database_name'),
    rows: page(account, rows),
  };
}
