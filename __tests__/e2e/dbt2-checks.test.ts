/**
 * No build of dbt 2 that can be installed here has checks. So a Python wrapper around the real one adds a check to each
 * manifest, and answers `dbt check` as the source of the released one does.
 */
import { chmodSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { DbtProject } from '../support/dbt-project.js';
import { DBT_2 } from '../support/engines.js';
import { PYTHON } from '../support/programs.js';

const wrapperOf = (dbt: string) => `#!${PYTHON}
import json, pathlib, subprocess, sys
args = sys.argv[1:]
print(*args, file=open("calls", "a"))
if args[0] == "check":
    sys.exit("one has no owner" if "broken" in open("checks/owned.sql").read() else 0)
code = subprocess.call([${JSON.stringify(dbt)}, *(each for each in args if each != "--skip-checks")])
if "--target-path" in args and (path := pathlib.Path(args[args.index("--target-path") + 1], "manifest.json")).exists():
    manifest = json.loads(path.read_text())
    check = {"unique_id": "check.shop.owned", "resource_type": "check", "name": "owned", "package_name": "shop", "fqn": ["shop", "owned"]}
    manifest["nodes"][check["unique_id"]] = check
    path.write_text(json.dumps(manifest))
sys.exit(code)
`;

test("an edited check runs for the job's selection and stops the run until it passes, behind a wrapper in dbt 1's Python", async () => {
  const project = DBT_2.use(
    new DbtProject(DBT_2.database().target, {
      'models/one.sql': 'select 1 as id',
      'checks/owned.sql': 'select 1',
    }),
  );
  project.write({ 'bin/dbt': wrapperOf(project.dbt) });
  chmodSync((project.dbt = project.path('bin/dbt')), 0o755);
  async function run() {
    project.write({ calls: '' });
    const { code, output } = await project.cli('build', '--select', 'one');
    return { code, output, calls: project.read('calls') };
  }

  expect(await run()).toMatchObject({
    code: 0,
    calls: expect.stringMatching(/^parse --help[^]*^check --select one [^]*^build .*--skip-checks/m),
  });
  expect(await run()).toMatchObject({ code: 0, calls: expect.not.stringMatching(/^(check|build)/m) });
  project.write({ 'checks/owned.sql': 'select broken' });
  for (let round = 0; round < 2; round += 1)
    expect(await run()).toMatchObject({ code: 1, output: expect.stringContaining('one has no owner') });
});
