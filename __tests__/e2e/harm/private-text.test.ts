/** Every planted value has the word "planted", in some spelling, which no file of the project has. */
import { expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import { duckdb } from '../../support/databases.js';
import { DbtProject } from '../../support/dbt-project.js';
import { startGitHub } from '../../support/github.js';
import { filesUnder, unzipped } from '../../support/left-behind.js';
import { git, scratchDir } from '../../support/programs.js';
import { Repository } from '../../support/repository.js';
import { RunnerJob } from '../../support/runner.js';

const asks = (sql: string) => `run_query("${sql}").columns[0].values() if execute else []`;
const EMAILS = asks('select email from raw.people');

const FILES = {
  'models/sources.yml': stringify({
    sources: [
      {
        name: 'raw',
        tables: [
          { name: 'people', config: { loaded_at_field: 'email::timestamp' } },
          { name: 'shared', config: { meta: { external_location: "{{ env_var('SHARE') }}/a.csv" } } },
        ],
      },
    ],
  }),
  'models/salted.sql': `select 1 as version,
'{{ env_var("SALT") }}' as salt,
'{{ env_var("SALT") | urlencode }}' as encoded,
'{{ var("keys").crm[0] }}' as nested,
'{{ var("keys").crm[0] | upper }}' as upper_case`,
  'models/named.sql': `select 1 as version, 1 as {{ var("keys").crm[0] | replace('-', '_') }}`,
  'models/listed.sql': `select 1 as version,
'x' in ({% for email in (${EMAILS}) %}'{{ email }}', {% endfor %}'y') as is_listed`,
  'models/wide.sql': "pivot {{ source('raw', 'people') }} on email using count(*)",
  'models/unmaskable/starred.sql': `select 1 as version {% for column in adapter.get_columns_in_relation(ref('wide')) %}, "{{ column.name }}"{% endfor %} from {{ ref('wide') }}`,
  'models/loaded.sql': "select count(*) as people from {{ source('raw', 'people') }}",
  'models/by_env.sql': "select * from read_csv('{{ env_var('SHARE') }}/a.csv')",
  'models/by_var.sql': "select * from read_csv('{{ var('share') }}/a.csv')",
  'models/by_source.sql': "select * from {{ source('raw', 'shared') }}",
  'models/by_hook.sql': `{{ config(post_hook="create or replace table main.copied as from read_csv('{{ var('share') }}/a.csv')") }} select 1 as one`,
  'models/unmaskable/by_filter.sql': "select * from read_csv('{{ env_var('LOUD_SHARE') | lower }}/a.csv')",
  'models/unmaskable/by_row.sql': `select * from read_csv('{{ (${asks('select folder from raw.folders')}) | first }}/a.csv')`,
  'models/failing/bad_row.sql': `{% do (${asks('select email::int from raw.people')}) %} select 1 as one`,
  'models/failing/raising.sql': `{% for email in (${EMAILS}) %}{{ exceptions.raise_compiler_error(email) }}{% endfor %} select 1`,
  'models/failing/no_file.sql': "select * from read_csv('{{ env_var('SALT') }}.csv')",
};

test('no value of a variable, a var or a row is in a comment, an annotation, a summary, an output or a store', async () => {
  const github = await startGitHub();
  try {
    const share = new DbtProject(
      {},
      { 'planted-share/a.csv': 'id\n1\n', 'planted-row/a.csv': 'id\n1\n' },
      scratchDir().toLowerCase(),
    );
    const database = duckdb();
    await database.query(
      'create schema raw',
      "create table raw.people as select 'planted@example.com' as email",
      `create table raw.folders as select '${share.path('planted-row')}' as folder`,
    );
    const outputs = { prod: database.target, ci: { ...database.target, schema: 'pr_7' } };
    const project = new DbtProject(
      {},
      { ...FILES, 'profiles.yml': stringify({ shop: { target: 'prod', outputs } }) },
    );
    const repository = await Repository.around(project.dir);
    await repository.commit();
    const cache = scratchDir('cache');
    const folder = share.path('planted-share');
    project.env = {
      ...{
        SALT: 'planted salt/1',
        SALT_V2: 'planted-salt-2',
        SHARE: folder,
        LOUD_SHARE: folder.toUpperCase(),
      },
      STATEWISE_CACHE_DIR: cache,
    };
    const vars = stringify({ keys: { crm: ['planted-key'] }, share: folder });
    const [left, logs]: string[][] = [[], []];
    async function play(inputs: Record<string, string>, event?: object) {
      const env = {
        ...project.env,
        GITHUB_API_URL: github.url,
        ...(event && { GITHUB_EVENT_NAME: 'pull_request' }),
      };
      const job = new RunnerJob(project.dir, env, event);
      const step = await job.step({ vars, ...inputs });
      if (inputs.command === 'plan' && !event)
        await job.shell('dbt build $ARGS --vars "$VARS"', { ARGS: step.outputs['dbt-args'], VARS: vars });
      const log = step.output + (await job.finish()).output;
      logs.push(log);
      left.push(...(log.match(/^::(error|warning|notice).*/gm) ?? []), ...filesUnder(job.temp));
      return step;
    }
    async function cli(...args: string[]) {
      left.push((await project.cli(...args, '--vars', vars, '--state', 'git')).stdout);
    }

    // The compile cache is stored although it has such addresses, and serves a run with the same values.
    const maskable = { exclude: 'failing unmaskable listed loaded wide by_hook' };
    await play({ command: 'build', ...maskable });
    expect((await play({ command: 'check', ...maskable })).outputs['has-work']).toBe('false');

    await play({ command: 'build' });
    share.write({ 'planted-share/a.csv': 'id\n2\n', 'planted-row/a.csv': 'id\n2\n' });
    await play({ command: 'build', exclude: 'failing' });
    await play({ command: 'plan' });
    await play({ command: 'report' });
    for (const args of [
      ['plan'],
      ['explain', 'bad_row'],
      ['doctor'],
      ['check'],
      ['report'],
      ['state', 'show'],
    ])
      await cli(...args, '--json');

    await repository.git('checkout', '--quiet', '-b', 'feature');
    for (const name of ['salted', 'listed', 'named'])
      project.edit(`models/${name}.sql`, '1 as version', '2 as version');
    project.write({
      'models/salted.sql': project
        .read('models/salted.sql')
        .replaceAll('"SALT"', '"SALT_V2"')
        .replace('as upper_case', 'as shouted'),
    });
    project.write({ 'models/failing/no_file.sql': null });
    await repository.commit();
    const { event } = await repository.openPullRequest('feature');
    await play({ command: 'plan' }, event);
    await cli('plan', '--base-ref', 'main', '--format', 'markdown');
    await play({ command: 'build', target: 'ci', 'defer-to': 'prod' }, event);

    const refs = await git(repository.remote, 'for-each-ref', '--format=%(refname)', 'refs/statewise');
    for (const ref of refs.split('\n')) left.push(await git(repository.remote, 'show', `${ref}:state.json`));
    await play({ command: 'clean-up', target: 'ci' }, event);
    const [{ body: comment }] = github.comments;
    const everything = unzipped([...left, ...filesUnder(cache), comment].join('\n'));
    expect(everything.match(/.{0,200}planted.{0,40}/gi)).toBeNull();
    for (const shown of [
      "- '<SALT>' as salt",
      "+ '<SALT_V2>' as salt",
      "'<keys>' as nested",
      '+ select 2 as version',
      'line left out',
    ])
      expect(comment).toContain(shown);
    expect(/read_csv\('<share>\/a\.csv'\)/i.test(everything)).toBe(true);
    expect(logs.join('\n')).toMatch(/^Only this log shows: .*planted@example\.com/m);
  } finally {
    github.close();
  }
});
