import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { withTempDir, writeWhole } from '../../common/files.js';
import { logOnly } from '../../common/public-text.js';
import { asRecord } from '../../common/records.js';
import { writeYaml } from '../../parse/yaml/write.js';
import { readJson, validate } from '../artifacts/artifact.js';
import type { Setup } from '../config/setup.js';
import { PARTIAL_PARSE } from './compiler.js';
import { isDbt1 } from './engine.js';
import { dbtSettings } from './flags.js';
import { askDbt, type DbtCall, dbtError, type DbtExit } from './process.js';

/** Runs dbt on an empty project of our own, with the user's profile: theirs is neither parsed nor changed. */
function inEmptyProject(setup: Setup, projectDir: string, args: string[], call: DbtCall): Promise<DbtExit> {
  const { flags, quoting } = setup.projectFile;
  const project = {
    name: 'statewise',
    version: '1.0.0',
    'config-version': 2,
    profile: setup.profileName,
    quoting,
  };
  writeWhole(join(projectDir, 'dbt_project.yml'), writeYaml(project));
  const env = {
    ...dbtSettings(setup, { STATE: undefined, DEFER: undefined, DEFER_TO_STATE: undefined }),
    ...(asRecord(flags).send_anonymous_usage_stats === false && { DO_NOT_TRACK: '1' }),
  };
  return askDbt({ ...setup, projectDir }, args, join(projectDir, 'target'), { ...call, env });
}

/** Parsing its own macros takes dbt seconds, so each start is handed the parse of the one before. */
const lastParse = new WeakMap<Setup, Buffer>();

async function withLastParse(setup: Setup, dir: string, start: () => Promise<DbtExit>): Promise<DbtExit> {
  const path = join(dir, 'target', PARTIAL_PARSE);
  const parse = lastParse.get(setup);
  mkdirSync(dirname(path));
  if (parse) writeFileSync(path, parse);
  const exit = await start();
  if (exit.exitCode === 0 && existsSync(path)) lastParse.set(setup, readFileSync(path));
  return exit;
}

export function runJinja(
  setup: Setup,
  jinja: string,
  request: unknown,
  onLine: (line: string) => void,
  signal: AbortSignal,
): Promise<string | undefined> {
  return withTempDir(async (dir) => {
    // Percent signs are escaped so that no text of the user's can end the raw block.
    const json = JSON.stringify(request).replaceAll('%', '\\u0025');
    const input = `{% set text %}{% raw %}${json}{% endraw %}{% endset %}{% set request = fromjson(text) %}`;
    writeWhole(join(dir, 'macros', 'read.sql'), `{% macro statewise_read() %}${input}${jinja}{% endmacro %}`);
    const exit = await withLastParse(setup, dir, () =>
      inEmptyProject(setup, dir, ['run-operation', 'statewise_read'], { onLine, signal }),
    );
    return exit.exitCode === 0 ? undefined : dbtError(exit);
  });
}

const freshnessSchema = z.object({
  results: z.array(z.object({ unique_id: z.string(), max_loaded_at: z.string().nullish() })),
});

export async function modificationTimes(setup: Setup, tables: string[][]): Promise<(string | undefined)[]> {
  if (tables.length === 0) return [];
  return withTempDir(async (dir) => {
    const freshness = { warn_after: { count: 36500, period: 'day' } };
    // dbt 1.7 reads it only outside `config`, and dbt 2 only inside.
    const setting = (await isDbt1(setup)) ? { freshness } : { config: { freshness } };
    const sources = tables.map(([database, schema, identifier], index) => ({
      name: `s${index}`,
      database: database || undefined,
      schema,
      ...setting,
      tables: [{ name: 't', identifier }],
    }));
    writeWhole(join(dir, 'models', 'sources.yml'), writeYaml({ version: 2, sources }));
    await inEmptyProject(setup, dir, ['source', 'freshness'], {});
    const path = join(dir, 'target', 'sources.json');
    const results = existsSync(path)
      ? validate(freshnessSchema, readJson(path), path, "dbt's freshness results").results
      : [];
    // dbt writes year 1 where the warehouse gave no time.
    const times = new Map(
      results
        .filter((each) => !each.max_loaded_at?.startsWith('0001'))
        .map((each) => [each.unique_id, each.max_loaded_at]),
    );
    return tables.map((_, index) => times.get(`source.statewise.s${index}.t`) ?? undefined);
  });
}

/** Has the project's own macro recreate the sources with these names. Resolves to the error, if there was one. */
export async function recreateSources(
  setup: Setup,
  names: string[],
  signal: AbortSignal,
): Promise<string | undefined> {
  // The macro splits its selection at spaces and dots, and would take the pieces for other sources.
  const unselectable = names.find((name) => !/^[^\s.]+\.[^\s.]+$/.test(name));
  if (unselectable) return `stage_external_sources cannot select "${unselectable}"`;
  const varsText = writeYaml({ ...setup.vars, ext_full_refresh: true });
  const args = [
    'run-operation',
    'stage_external_sources',
    '--args',
    JSON.stringify({ select: names.join(' ') }),
  ];
  const exit = await withTempDir((dir) =>
    askDbt({ ...setup, varsText }, args, dir, { signal, isBuilding: () => true }),
  );
  return exit.exitCode === 0 ? undefined : logOnly(dbtError(exit));
}
