/** Takes dbt's adapter type, such as `snowflake`. */
export type Dialect = string;

/** All that differs between dialects. Other files ask for a feature, and never for a dialect's name. */
export interface Rules {
  /**
   * The warehouse is not one that we know. Syntax of other databases, such as `[a name]` or `t (nolock)`,
   * may occur, and text that databases would read in different ways counts as unreadable.
   */
  unknownSyntax?: boolean;
  /** A foreign key restricts what may be done to the table that it points to. */
  enforcesForeignKeys?: boolean;
  /** `sequence.nextval` advances a sequence. */
  hasNextvalSuffix?: boolean;

  // Comments, spaces and operators

  /** What starts a line comment, besides `--`. */
  lineComment?: '#' | '//';
  /** A backslash at the end of a line comment continues it on the next line. */
  continuedComments?: boolean;
  /** A block comment can hold another block comment. */
  nestedComments?: boolean;
  /** Characters such as the no-break space separate tokens. */
  unicodeSpaces?: boolean;
  /** Users can define operators, so `@-` is one token. */
  customOperators?: boolean;
  /** An operator can run a user's function, which may read any table. */
  operatorFunctions?: boolean;
  /** Users can define types, such as enums, which a cast then names. */
  userTypes?: boolean;

  // Literals

  /** In a string, a backslash escapes the next character. */
  backslashEscapes?: boolean;
  /** In `r'...'` a backslash escapes nothing, not even the closing quote. */
  rawStrings?: boolean;
  /** Three quotes in a row open a string that only three more close. */
  tripleQuotes?: boolean;
  /** `$$...$$` is a string, and with `tagged` so is `$tag$...$tag$`. */
  dollarQuotes?: 'plain' | 'tagged';
  /** Two literals with a line break between them are one. */
  continuedStrings?: boolean;
  /** `@stage/path` and `s3://bucket/path` are written without quotes. */
  stageLocations?: boolean;

  // Names

  /** The characters that open a quoted name. A double quote that does not opens a string. */
  nameQuotes: string;
  /** In a quoted name, a backslash escapes the next character. */
  escapesInNames?: boolean;
  /** One pair of quotes can hold a whole `project.dataset.table`. */
  dotsInQuotedNames?: boolean;
  /** A name such as `my-project` needs no quotes. */
  hyphenatedNames?: boolean;
  /** `name!method(…)` runs whichever version of a model is the default. */
  methodCalls?: boolean;
  /** The schema that `db..table` stands for. */
  omittedSchema?: string;
  /** Case is ignored in the names of CTEs and aliases, although `fold` keeps it for tables. */
  caselessLocalNames?: boolean;
  /** `payload:field` reads a field of a semi-structured value. */
  colonPaths?: boolean;
  /** `"current_date"` is the date, unless a column has that name. */
  quotedClockWords?: boolean;
  /** The case of a name that is not quoted reaches no result. */
  foldsUnquotedNames?: boolean;
  /** No word is reserved, so even `case` may be a column. */
  reservesNoWords?: boolean;
  /** A setting makes a quoted name a pattern for several columns. */
  quotedPatterns?: boolean;
  /** In `payload.Name`, a setting makes the case of the field count. */
  caseInFields?: boolean;
  /** `t.f` calls the function `f` on the row, if `t` has no such column. */
  callsAsFields?: boolean;
  /** Of two columns with one name, the second is renamed, as from `id` to `id_1`. */
  renamesDuplicates?: boolean;
  /** A name as the warehouse stores it. */
  fold: (name: string, quoted: boolean) => string;

  // Queries

  /** A CTE can refer to itself without the keyword `recursive`. */
  implicitRecursion?: boolean;
  /** `pivot t`, `summarize t` and the like are queries that have no `from`. */
  shorthandQueries?: boolean;
  /** `columns(...)` stands for a relation's columns, as `*` does. */
  columnsExpression?: boolean;

  /** A select item or a WHERE may name the alias of another item. */
  lateralAliases?: boolean;
  /** A setting decides whether an ORDER BY without `asc` ascends. */
  settableOrder?: boolean;

  // From lists

  /** A subquery may name the items before it without the keyword `lateral`. */
  implicitLateral?: boolean;
  /** In `from orders o, o.items`, the second item is an array in the first, and not a table. */
  arrayPaths?: boolean;
  /** An array path can start with the name of a table that has no alias: `from shop.orders, orders.items`. */
  implicitAliases?: boolean;
  /** `from orders o, unpivot o.details` reads the attributes of an object. */
  unpivotPaths?: boolean;
  /** An alias can come before its table, as in `from o: orders`. */
  prefixAliases?: boolean;
  /** `from 'orders.csv'` and `from read_csv(...)` read files. */
  fileReads?: boolean;
  /** A file format and a quoted path, as in ``from parquet.`/data/orders` ``, read files. */
  formatPaths?: boolean;
  /** `from events_*` reads every table whose name starts that way. In quotes it is a name, which the reader resolves. */
  wildcardTables?: boolean;
  /** `from only t` leaves out the rows of the tables that inherit from `t`. */
  inheritedRows?: boolean;
  /** `from stream(orders)` reads the table `orders`. */
  streamReads?: boolean;
}

const exact = (name: string): string => name;
const lower = (name: string): string => name.toLowerCase();

const POSTGRES: Rules = {
  nestedComments: true,
  nameQuotes: '"',
  dollarQuotes: 'tagged',
  continuedStrings: true,
  customOperators: true,
  // PostgreSQL folds ASCII letters only.
  fold: (name, quoted) => (quoted ? name : name.replace(/[A-Z]+/g, lower)),
};

const SPARK: Rules = {
  continuedComments: true,
  nestedComments: true,
  backslashEscapes: true,
  nameQuotes: '`',
  dollarQuotes: 'plain',
  unicodeSpaces: true,
  rawStrings: true,
  colonPaths: true,
  formatPaths: true,
  streamReads: true,
  reservesNoWords: true,
  quotedPatterns: true,
  lateralAliases: true,
  fold: lower,
};

const GENERIC: Rules = {
  unknownSyntax: true,
  nameQuotes: '"`',
  dollarQuotes: 'tagged',
  continuedStrings: true,
  customOperators: true,
  fold: exact,
};

const REDSHIFT: Rules = {
  ...POSTGRES,
  backslashEscapes: true,
  arrayPaths: true,
  unpivotPaths: true,
  caseInFields: true,
  foldsUnquotedNames: true,
  lateralAliases: true,
  fold: lower,
};

const DUCKDB: Rules = {
  ...POSTGRES,
  unicodeSpaces: true,
  shorthandQueries: true,
  columnsExpression: true,
  prefixAliases: true,
  fileReads: true,
  userTypes: true,
  quotedClockWords: true,
  renamesDuplicates: true,
  lateralAliases: true,
  settableOrder: true,
  implicitLateral: true,
  fold: lower,
};

const SNOWFLAKE: Rules = {
  hasNextvalSuffix: true,
  lineComment: '//',
  backslashEscapes: true,
  dollarQuotes: 'plain',
  stageLocations: true,
  nameQuotes: '"',
  omittedSchema: 'PUBLIC',
  methodCalls: true,
  colonPaths: true,
  implicitRecursion: true,
  foldsUnquotedNames: true,
  lateralAliases: true,
  implicitLateral: true,
  fold: (name, quoted) => (quoted ? name : name.toUpperCase()),
};

const BIGQUERY: Rules = {
  lineComment: '#',
  unicodeSpaces: true,
  backslashEscapes: true,
  tripleQuotes: true,
  nameQuotes: '`',
  escapesInNames: true,
  dotsInQuotedNames: true,
  hyphenatedNames: true,
  caselessLocalNames: true,
  arrayPaths: true,
  implicitAliases: true,
  wildcardTables: true,
  fold: exact,
};

const RULES = new Map<Dialect, Rules>([
  [
    'postgres',
    {
      enforcesForeignKeys: true,
      ...POSTGRES,
      operatorFunctions: true,
      userTypes: true,
      inheritedRows: true,
      foldsUnquotedNames: true,
      callsAsFields: true,
    },
  ],
  ['redshift', REDSHIFT],
  ['duckdb', { ...DUCKDB, enforcesForeignKeys: true }],
  ['spark', SPARK],
  ['databricks', SPARK],
  ['snowflake', SNOWFLAKE],
  ['bigquery', BIGQUERY],
]);

export function rulesOf(dialect: Dialect): Rules {
  return RULES.get(dialect) ?? GENERIC;
}
