import { join } from 'node:path';
import { stringify } from 'yaml';
import { withTempDir, writeWhole } from '../common/files.js';
import { askDbt, dbtError } from './process.js';
import type { Setup } from './setup.js';

/**
 * Runs Jinja with dbt's connection, in an empty project of our own: the user's is neither parsed nor
 * changed. The Jinja finds its input in `request`. Resolves to dbt's error, if there was one.
 */
export function runJinja(
  setup: Setup,
  jinja: string,
  request: unknown,
  onLine: (line: string) => void,
  signal: AbortSignal,
): Promise<string | undefined> {
  return withTempDir(async (projectDir) => {
    const { flags, quoting } = setup.projectFile;
    const project = { name: 'statewise', version: '1.0.0', 'config-version': 2, profile: setup.profileName, quoting };
    const privacy = typeof flags === 'object' && flags !== null && 'send_anonymous_usage_stats' in flags;
    writeWhole(join(projectDir, 'dbt_project.yml'), stringify({ ...project, flags: privacy ? { send_anonymous_usage_stats: flags.send_anonymous_usage_stats } : undefined }));
    // Percent signs are escaped so that no text of the user's can end the raw block.
    const json = JSON.stringify(request).replaceAll('%', '\\u0025');
    const macro = `{% macro statewise_read() %}{% set text %}{% raw %}${json}{% endraw %}{% endset %}{% set request = fromjson(text) %}${jinja}{% endmacro %}`;
    writeWhole(join(projectDir, 'macros', 'read.sql'), macro);
    const env = { DBT_STATE: undefined, DBT_DEFER: undefined, DBT_WARN_ERROR: undefined };
    const exit = await askDbt({ ...setup, projectDir }, ['run-operation', 'statewise_read'], join(projectDir, 'target'), { onLine, signal, env });
    return exit.exitCode === 0 ? undefined : dbtError(exit);
  });
}
