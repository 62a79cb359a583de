/** Finds the clock in what dbt renders while it parses. The manifest has only the results, so the files are read. */

import { groupBy, reachable } from '../../common/graph.js';
import { readYaml } from '../../parse/yaml/read.js';
import { hasJinja } from '../templates/mentions.js';

const CLOCK = /run_started_at|\bmodules\b[^}]*\b(now|utcnow|today)\b/;
/** dbt renders these when a node is compiled or run, or they shape no relation. */
const RENDERED_LATER =
  /^\+?((pre|post)[-_]hook|on-run-\w+|query-comment|query_tag|sql_header|description|vars|unit_tests|arguments|loaded_at_query)$/;
/** A config call that names the relation, with more than literals in it. */
const COMPUTES_NAME =
  /\b(alias|schema|database|target_schema|target_database|enabled)\s*=\s*(?!('[^']*'|"[^"]*"|true|false)\s*[,)])/i;

/** Of a test's properties, dbt renders only its config while it parses. */
const TEST_CONFIG =
  /^(?:config|enabled|severity|where|limit|(?:warn|error)_if|fail_calc|store_failures\w*|alias|schema|database)$/;

const configThatNames = (text: string): string | undefined => {
  const call = /\bconfig\s*\([^]*?\}\}/.exec(text)?.[0];
  return call && COMPUTES_NAME.test(call) ? call : undefined;
};

/** Whether a config that names or enables a node calls a macro that reads the clock, directly or not. */
export function namesByClock(texts: string[]): boolean {
  if (!texts.some((text) => CLOCK.test(text))) return false;
  const bodies = groupBy(
    texts.flatMap((text) =>
      text.split(/(?=\{%-?\s*macro\s)/).slice(text.search(/\{%-?\s*macro\s/) === 0 ? 0 : 1),
    ),
    (body) => /macro\s+(\w+)/.exec(body)?.[1] ?? [],
  );
  const calledIn = (text: string): string[] =>
    (text.match(/\w+(?=\s*\()/g) ?? []).flatMap((name) => bodies.get(name) ?? []);
  const called = reachable(
    texts.flatMap((text) => calledIn(configThatNames(text) ?? '')),
    calledIn,
  );
  return [...called].some((body) => CLOCK.test(body));
}

export function parsesClock(path: string, text: string): boolean {
  if (!CLOCK.test(text)) return false;
  const hasClock = (value: unknown, isOfTest = false): boolean =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).some(
          ([key, item]) =>
            !RENDERED_LATER.test(key) &&
            hasClock(
              item,
              /^\+?(?:data_)?tests$/.test(key) || (isOfTest && !TEST_CONFIG.test(key.replace('+', ''))),
            ),
        )
      : !isOfTest && typeof value === 'string' && hasJinja(value) && CLOCK.test(value);
  if (!/\.ya?ml$/i.test(path)) return configThatNames(text) !== undefined;
  if (!hasJinja(text)) return false;
  const reading = readYaml(text);
  return reading.is !== 'read' || hasClock(reading.value);
}
