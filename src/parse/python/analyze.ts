import { CLOCK_IN_TEXT } from '../sql/clock.js';
import { cleanText, excerpt, wordSet } from '../../common/text.js';
import { isFormatString, scanPython } from './scanner.js';

/** Libraries that compute on what they are given, apart from the readers named below. */
const PURE_MODULES = wordSet(`__future__ abc array base64 bisect calendar cmath collections copy dataclasses
  datetime dateutil decimal difflib enum fractions functools hashlib heapq holidays itertools json logging math
  numbers operator pprint pytz random re statistics string struct textwrap time typing typing_extensions
  unicodedata uuid warnings zoneinfo numpy pandas polars pyarrow scipy sklearn statsmodels xgboost lightgbm
  prophet pyspark snowflake.snowpark`);
const READING_SUBMODULE = /\.(?:datasets?|io|fs|flight|files|context|dbutils)(?:\.|$)/;
/** Python modules of which any member may read data, as `duckdb.query(...)` does. */
// eslint-disable-next-line no-restricted-syntax -- This names a Python module, whatever the warehouse.
const READING_MODULES = wordSet('duckdb');
const READING_BUILTINS = wordSet('open eval exec compile input __import__ globals locals vars');
const READING_NAMES = wordSet(`environ getenv spark dbutils SparkContext sparkSession sparkContext getOrCreate
  getActiveSession get_active_session loadtxt genfromtxt fromfile fromregex memmap memory_map open_csv
  open_file ExcelFile HDFStore ParquetFile ParquetDataset load_model from_csv from_parquet call_udf call_function
  table_function join_table_function`);
const READING_METHODS = wordSet(
  'sql execute executemany table load open connect read readStream session datasets',
);
const PURE_SESSION_METHODS = wordSet(`createDataFrame create_dataframe from_df from_arrow range generator conf
  add_packages query_tag udf`);
const CLOCK_NAMES = wordSet(`now utcnow today time_ns localtime gmtime ctime current_date current_time
  current_timestamp localtimestamp sysdate curdate`);
const CLOCK_IN_STRING = new RegExp(`^['"](?:now|today)['"]$|${CLOCK_IN_TEXT.source}`, 'i');
/** Data frames take SQL in `filter`, `query` and many other methods. */
const QUERY_IN_STRING = /(?:^|\()\s*(?:select|from|table)\s|\bselect\s[^]*\bfrom\s/i;

/** Ignores comments, blank lines, spacing and the width of indentation. Invalid code keeps them. */
export function normalizePython(code: string): string {
  const text = cleanText(code);
  const lines = scanPython(text);
  return lines?.map(({ depth, tokens }) => '\t'.repeat(depth) + tokens.join(' ')).join('\n') ?? text;
}

export interface PythonAnalysis {
  readsClock: boolean;
  /** Whatever may read data that dbt does not know of. */
  opaque: string[];
  /** The strings that may call a function in SQL, as `project('rate(id)')` does. */
  expressions: string[];
  /** The first part of each imported name. */
  imports: string[];
}

/** Takes a model's own code. */
export function analyzePython(code: string): PythonAnalysis {
  const lines = scanPython(cleanText(code));
  if (!lines)
    return { readsClock: false, opaque: ['Python that cannot be tokenised'], expressions: [], imports: [] };
  const tokens: string[] = [];
  for (const line of lines) {
    for (const token of line.tokens) {
      tokens.push(token);
      if (isFormatString(token)) for (const inner of fieldTokens(token)) tokens.push(inner);
    }
    tokens.push(';');
  }
  const session = sessionParameter(tokens);
  const opaque = new Set<string>();
  tokens.forEach((token, at) => {
    if (token === 'import') {
      for (const name of importedNames(tokens, at)) if (!isPure(name)) opaque.add(excerpt(`import ${name}`));
    } else if (token === tokens[session] && at !== session && tokens[at - 1] !== '.') {
      const member = tokens[at + 1] === '.' ? tokens[at + 2] : undefined;
      if (!PURE_SESSION_METHODS.has(member ?? ''))
        opaque.add(excerpt(member ? `${token}.${member}` : `${token} passed on`));
    } else if (at !== session && mayRead(tokens, at)) {
      const owner = tokens[at - 1] === '.' && /^\w+$/.test(tokens[at - 2] ?? '') ? `${tokens[at - 2]}.` : '';
      opaque.add(excerpt(owner + token));
    }
  });
  // A string on a line of its own is a docstring.
  const strings = lines
    .flatMap((line) => (line.tokens.length > 1 ? line.tokens : []))
    .flatMap((token) => /^\w*('''|"""|'|")([^]*)\1$/.exec(token)?.[2] ?? []);
  if (opaque.size === 0 && strings.some((text) => QUERY_IN_STRING.test(text.replace(/\\[nt]/g, ' '))))
    opaque.add('a query in a string');
  return {
    readsClock: tokens.some((_token, at) => isClock(tokens, at)),
    opaque: [...opaque],
    imports: tokens.flatMap((token, at) =>
      token === 'import' ? importedNames(tokens, at).map((name) => name.replace(/\..*/, '')) : [],
    ),
    expressions: strings.filter((text) => /\w ?\(/.test(text)),
  };
}

/** The fields of an f-string are code too. */
function fieldTokens(token: string): string[] {
  const fields = token.match(/\{[^{}]*/g) ?? [];
  return fields.flatMap((field) => field.match(/\w+|[.()]/g) ?? []);
}

/** The index of the second parameter of `def model(dbt, session)`, or -1. */
function sessionParameter(tokens: string[]): number {
  const start = tokens.findIndex((token, at) => token === 'model' && tokens[at - 1] === 'def');
  const comma = start < 0 ? -1 : tokens.indexOf(',', start);
  return comma < 0 ? -1 : comma + 1;
}

/** `from a import b, c as d` gives `a.b` and `a.c`. */
function importedNames(tokens: string[], keyword: number): string[] {
  let from = keyword - 1;
  while (from >= 0 && !['from', 'import', ';', ':'].includes(tokens[from] ?? '')) from--;
  const prefix = tokens[from] === 'from' ? `${excerpt(tokens.slice(from + 1, keyword).join(''))}.` : '';
  const names = [''];
  for (let at = keyword + 1; at < tokens.length && tokens[at] !== ';' && tokens[at] !== 'import'; at++) {
    const token = tokens[at] ?? '';
    if (token === ',') names.push('');
    else if (token !== 'as' && tokens[at - 1] !== 'as' && !'()'.includes(token))
      names[names.length - 1] += token;
  }
  return names.filter(Boolean).map((name) => prefix + name);
}

function isPure(name: string): boolean {
  const [first = '', second] = name.split('.', 2);
  return (PURE_MODULES.has(first) || PURE_MODULES.has(`${first}.${second}`)) && !READING_SUBMODULE.test(name);
}

function mayRead(tokens: string[], at: number): boolean {
  const token = tokens[at] ?? '';
  const next = tokens[at + 1];
  if (READING_NAMES.has(token)) return true;
  const isMember = tokens[at - 1] === '.';
  if (/^(?:read|scan)_/.test(token))
    return next === '(' || next === 'as' || isMember || ['import', ','].includes(tokens[at - 1] ?? '');
  if (!isMember) return next === '(' && (READING_BUILTINS.has(token) || token === 'load');
  const owner = tokens[at - 2] ?? '';
  // Without a query, `execute()` only runs the relation that it is called on.
  if (token === 'execute' && next === '(' && tokens[at + 2] === ')') return false;
  // `pa.table(...)` builds a table, and `pyspark.sql` is a module.
  if (owner === 'pyspark' || (token === 'table' && (owner === 'pa' || owner === 'pyarrow'))) return false;
  return READING_MODULES.has(owner) || (READING_METHODS.has(token) && (next === '(' || next === '.'));
}

function isClock(tokens: string[], at: number): boolean {
  const token = tokens[at] ?? '';
  if (/['"]$/.test(token)) return CLOCK_IN_STRING.test(token);
  const isCalled = tokens[at + 1] === '(';
  const isMember = tokens[at - 1] === '.';
  if (CLOCK_NAMES.has(token)) return isCalled || isMember || tokens[at - 1] === 'import';
  if (token === 'strftime') return isMember && tokens[at - 2] === 'time';
  const takesNothing = isCalled && tokens[at + 2] === ')';
  return (
    takesNothing &&
    (token === 'unix_timestamp' || (token === 'time' && (!isMember || tokens[at - 2] === 'time')))
  );
}
