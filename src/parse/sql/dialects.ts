import type { Dialect } from './dialect.js';

/** How one dialect spells its comments, literals and names. */
export interface Rules {
  family: 'snowflake' | 'postgres' | 'redshift' | 'duckdb' | 'bigquery' | 'spark' | 'generic';
  /** Besides `--`. */
  lineComment?: '#' | '//';
  nestedComments?: boolean;
  backslashEscapes?: boolean;
  /** The characters that open a quoted name. A double quote that does not opens a string. */
  nameQuotes: string;
  dollarQuotes?: 'plain' | 'tagged';
  /** Two literals with a line break between them are one. */
  continuedStrings?: boolean;
  /** Users can define operators, so `@-` is one token. */
  customOperators?: boolean;
  unicodeSpaces?: boolean;
  /** A name as the warehouse stores it. */
  fold: (name: string, quoted: boolean) => string;
}

const exact = (name: string): string => name;
const lower = (name: string): string => name.toLowerCase();

const POSTGRES: Rules = {
  family: 'postgres',
  nestedComments: true,
  nameQuotes: '"',
  dollarQuotes: 'tagged',
  continuedStrings: true,
  customOperators: true,
  // PostgreSQL folds ASCII letters only.
  fold: (name, quoted) => (quoted ? name : name.replace(/[A-Z]+/g, lower)),
};

const SPARK: Rules = {
  family: 'spark',
  nestedComments: true,
  backslashEscapes: true,
  nameQuotes: '`',
  dollarQuotes: 'plain',
  unicodeSpaces: true,
  fold: lower,
};

const GENERIC: Rules = {
  family: 'generic',
  nameQuotes: '"`',
  dollarQuotes: 'tagged',
  continuedStrings: true,
  customOperators: true,
  fold: exact,
};

const RULES = new Map<Dialect, Rules>([
  ['postgres', POSTGRES],
  ['redshift', { ...POSTGRES, family: 'redshift', backslashEscapes: true, fold: lower }],
  ['duckdb', { ...POSTGRES, family: 'duckdb', unicodeSpaces: true, fold: lower }],
  ['spark', SPARK],
  ['databricks', SPARK],
  [
    'snowflake',
    {
      family: 'snowflake',
      lineComment: '//',
      backslashEscapes: true,
      nameQuotes: '"',
      dollarQuotes: 'plain',
      fold: (name, quoted) => (quoted ? name : name.toUpperCase()),
    },
  ],
  [
    'bigquery',
    {
      family: 'bigquery',
      lineComment: '#',
      backslashEscapes: true,
      nameQuotes: '`',
      unicodeSpaces: true,
      fold: exact,
    },
  ],
]);

export function rulesOf(dialect: Dialect): Rules {
  return RULES.get(dialect) ?? GENERIC;
}
