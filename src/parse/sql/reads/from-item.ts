import { wordSet } from '../../../common/text.js';
import type { Code } from '../code.js';
import { type Name, readName } from '../names.js';

/** One entry of a from list. `end` is the index after it, arguments included. */
export type FromItem = ({ kind: 'relation' } & Name) | { kind: 'file' | 'opaque' | 'pure'; end: number };

/** Table functions whose rows come from their arguments alone. */
export const PURE_FUNCTIONS =
  wordSet(`unnest generate_series generate_subscripts range sequence numbers repeat
  repeat_row flatten generator split_to_table strtok_split_to_table string_split string_to_table
  regexp_split_to_table regexp_matches explode explode_outer posexplode posexplode_outer inline inline_outer
  stack json_tuple variant_explode variant_explode_outer json_table xmltable openjson json_tree json_each
  json_each_text jsonb_each jsonb_each_text json_array_elements json_array_elements_text jsonb_array_elements
  jsonb_array_elements_text json_object_keys jsonb_object_keys json_to_record json_to_recordset
  jsonb_to_record jsonb_to_recordset json_populate_record json_populate_recordset jsonb_populate_record
  jsonb_populate_recordset jsonb_path_query`);
const FILE_READERS = wordSet(`read_csv read_csv_auto read_parquet parquet_scan read_json read_json_auto
  read_json_objects read_json_objects_auto read_ndjson read_ndjson_auto read_ndjson_objects read_text
  read_blob read_xlsx read_avro st_read glob`);
const FILE_NAME = /\.(?:csv|tsv|parquet|json|jsonl|ndjson|xlsx)(?:\.gz|\.zst)?"$/i;
const PATH_FORMATS = wordSet('parquet csv json orc avro text delta binaryfile');
const CONSTANT_WORDS = wordSet('true false null array');
const CONSTANT_SYMBOLS = wordSet(', [ ] { } = := => : - ||');
const NAMES_AN_OPTION = wordSet('= := => :');

export function readFromItem(code: Code, at: number): FromItem {
  const { fileReads, wildcardTables, formatPaths } = code.rules;
  // DuckDB finds a file by its extension, and takes any other string for the name of a table.
  const table = fileReads && /^'(\w+)'$/.exec(code.text(at))?.[1];
  if (table) return { kind: 'relation', parts: [table.toLowerCase()], end: at + 1 };
  if (fileReads && isFileName(code, at)) return { kind: 'file', end: at + 1 };
  const name = readName(code, at);
  if (!name) return { kind: 'opaque', end: at + 1 };
  if (code.key(name.end) === '(' && !hasTableHint(code, name.end)) return readCall(code, at, name.end);
  if (wildcardTables && code.key(name.end) === '*') return { kind: 'opaque', end: name.end + 1 };
  if (formatPaths && PATH_FORMATS.has(code.key(at)) && code.text(at + 2).includes('/')) {
    return { kind: 'opaque', end: name.end };
  }
  return { kind: 'relation', parts: name.parts, end: name.end };
}

function isFileName(code: Code, at: number): boolean {
  if (code.kind(at) !== 'quoted') return code.kind(at) === 'string';
  return code.key(at + 1) !== '.' && FILE_NAME.test(code.text(at));
}

function hasTableHint(code: Code, open: number): boolean {
  return code.rules.unknownSyntax === true && code.key(open + 1) === 'nolock';
}

function readCall(code: Code, at: number, open: number): FromItem {
  const end = code.closer(open) + 1;
  const builtIn = code.skip(at, 'pg_catalog', '.') === open - 1 ? code.key(open - 1) : '';
  if (PURE_FUNCTIONS.has(builtIn)) return { kind: 'pure', end };
  const readsFile = code.rules.fileReads && FILE_READERS.has(builtIn);
  return { kind: readsFile && hasConstantArguments(code, open) ? 'file' : 'opaque', end };
}

function hasConstantArguments(code: Code, open: number): boolean {
  for (let at = open + 1; at < code.closer(open); at++) {
    const key = code.key(at);
    const isConstant =
      code.kind(at) === 'string' ||
      code.kind(at) === 'number' ||
      CONSTANT_WORDS.has(key) ||
      CONSTANT_SYMBOLS.has(key) ||
      (code.kind(at) !== 'symbol' && NAMES_AN_OPTION.has(code.key(at + 1)));
    if (!isConstant) return false;
  }
  return code.closer(open) < code.length;
}
