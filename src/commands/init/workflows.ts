import type { Install } from './install.js';
import type { Variable } from './profile-variables.js';
import { SignIn } from './sign-in.js';

export interface WorkflowTarget {
  name: string;
  variables: Variable[];
  signIn: SignIn;
}

export interface WorkflowSettings {
  /** As `uses:` takes it. */
  action: string;
  /** The Action's inputs that say where the project is. */
  inputs: Record<string, string>;
  install: Install;
  /** Set when the project has packages to install. */
  depsDir?: string;
  branch: string;
  production: WorkflowTarget;
  /** Absent for a target that may be somebody's own: it is then built only by hand. */
  everyHours?: number;
  /** The target in which pull requests are built, and the variable that gives each a schema of its own. */
  ci?: WorkflowTarget & { schemaVariable?: string };
}

/** The newest on which every supported dbt 1 runs. dbt 1.10 and 1.11 crash on the runner's own 3.14. */
const PYTHON = '3.12';

const WRITES_STATE = 'contents: write # the state is kept in a git ref';

/** JSON is YAML, and the braces would otherwise open one of GitHub's expressions. */
function scalar(text: string): string {
  return /^[A-Za-z][\w./@-]*$/.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text)
    ? text
    : JSON.stringify(text).replaceAll('${{', () => "${{ '${{' }}");
}

function shellWord(text: string): string {
  return /^[\w./=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

const indented = (lines: string[], spaces: number): string[] =>
  lines.map((line) => ' '.repeat(spaces) + line);

function envOf({ ci }: WorkflowSettings, targets: WorkflowTarget[]): string[] {
  const values = new Map(
    targets
      .flatMap(({ variables }) => variables)
      .map(({ name, secret }) => [name, `\${{ ${secret ? 'secrets' : 'vars'}.${name} }}`]),
  );
  if (ci?.schemaVariable && targets.includes(ci))
    values.set(ci.schemaVariable, 'pr_${{ github.event.number }}');
  return values.size > 0 ? ['env:', ...[...values].map(([name, value]) => `  ${name}: ${value}`)] : [];
}

/** Tells apart the workflows of several projects in one repository. It is empty for a project at the top. */
export function suffixOf({ inputs }: WorkflowSettings): string {
  const dir = inputs['project-dir'];
  return dir ? `-${dir.replace(/[^\p{L}\p{N}]+/gu, '-')}` : '';
}

/** A pull request's workflows run one at a time, so that the clean-up cannot overtake a build that has no claim yet. */
function concurrencyOf(settings: WorkflowSettings): string[] {
  return settings.ci ? [`concurrency: dbt-pr-\${{ github.event.number }}${suffixOf(settings)}`] : [];
}

interface Workflow {
  name: string;
  on: string[];
  permissions: string[];
  /** The keys of its one job that come before the steps. */
  job: string[];
  steps: string[];
  /** Those that the job signs in to. */
  targets: WorkflowTarget[];
}

/** A pull request from a fork or from Dependabot gets no identity token and no secret. */
const IS_TRUSTED =
  "if: ${{ !github.event.pull_request.head.repo.fork && github.actor != 'dependabot[bot]' }}";

function signInSteps(targets: WorkflowTarget[], isOfPullRequest: boolean): string[] {
  const steps = new Map(targets.flatMap(({ signIn }) => signIn.steps).map((step) => [step.join(), step]));
  return [...steps.values()].flatMap(([first, ...rest]) => [
    `- ${first}`,
    ...indented([...(isOfPullRequest ? [IS_TRUSTED] : []), ...rest], 2),
  ]);
}

function workflow({ name, on, permissions, job, steps, targets }: Workflow): string {
  const idToken = targets.some(({ signIn }) => signIn.needsIdToken) ? ['id-token: write # to sign in'] : [];
  return [
    ...[`name: dbt ${name}`, ''],
    ...['on:', ...indented(on, 2), ''],
    ...['permissions:', ...indented([...permissions, ...idToken], 2), ''],
    ...['jobs:', `  ${name}:`],
    ...indented(['runs-on: ubuntu-latest', ...job, 'steps:'], 4),
    ...indented(
      ['- uses: actions/checkout@v6', ...signInSteps(targets, on.includes('pull_request:')), ...steps],
      6,
    ),
    '',
  ].join('\n');
}

function installCommands(install: Install): string[] {
  const pip = 'pip install --quiet --disable-pip-version-check';
  const addToPath = [
    'export PATH="$RUNNER_TEMP/dbt/bin:$PATH"',
    'echo "$RUNNER_TEMP/dbt/bin" >> "$GITHUB_PATH"',
  ];
  if ('uvProject' in install) {
    const sync = `uv sync --quiet --locked --project ${shellWord(install.uvProject)}`;
    return [`${pip} uv`, `UV_PROJECT_ENVIRONMENT="$RUNNER_TEMP/dbt" ${sync}`, ...addToPath];
  }
  const wanted = 'packages' in install ? install.packages : ['--requirement', install.requirements];
  return ['python3 -m venv "$RUNNER_TEMP/dbt"', ...addToPath, `${pip} ${wanted.map(shellWord).join(' ')}`];
}

function installSteps(
  { install, depsDir }: Pick<WorkflowSettings, 'install' | 'depsDir'>,
  condition: string[] = [],
): string[] {
  const deps = depsDir ? [`dbt deps --project-dir ${shellWord(depsDir)}`] : [];
  return [
    ...['- uses: actions/setup-python@v6', ...condition, '  with:', `    python-version: '${PYTHON}'`],
    ...[
      '- name: Install dbt',
      ...condition,
      '  run: |',
      ...indented([...installCommands(install), ...deps], 4),
    ],
  ];
}

function statewise(
  { action, inputs }: WorkflowSettings,
  head: string[],
  own: Record<string, string>,
): string[] {
  const given = Object.entries({ ...own, ...inputs });
  return [
    ...head,
    `  uses: ${scalar(action)}`,
    '  with:',
    ...given.map(([name, value]) => `    ${name}: ${scalar(value)}`),
  ];
}

export function buildWorkflow(settings: WorkflowSettings): string {
  const { branch, production, everyHours } = settings;
  const ifWork = ["  if: steps.check.outputs.has-work == 'true'"];
  const automatic = [
    'schedule:',
    `  - cron: '17 ${everyHours === 1 ? '*' : `*/${everyHours}`} * * *'`,
    'push:',
    `  branches: [${scalar(branch)}]`,
  ];
  const isOnBranch = `github.ref == 'refs/heads/${branch.replaceAll("'", "''")}'`;
  const target = production.name;
  return workflow({
    name: 'build',
    targets: [production],
    on: [...(everyHours ? automatic : []), 'workflow_dispatch:'],
    permissions: [WRITES_STATE],
    job: [
      '# A run by hand can be started from any branch.',
      `if: ${/^[\w./-]+$/.test(branch) ? isOnBranch : JSON.stringify(isOnBranch)}`,
      ...envOf(settings, [production]),
    ],
    steps: [
      ...statewise(settings, ['- name: Is there work?', '  id: check'], { command: 'check', target }),
      ...installSteps(settings, ifWork),
      ...statewise(settings, ['- name: Build what needs it', ...ifWork], { command: 'build', target }),
    ],
  });
}

export function pullRequestWorkflow(settings: WorkflowSettings): string {
  const { production, ci } = settings;
  const targets = ci ? [production, ci] : [production];
  const build = ci && { command: 'build', target: ci.name, 'defer-to': production.name };
  return workflow({
    name: 'plan',
    targets,
    on: ['pull_request:'],
    permissions: [ci ? WRITES_STATE : 'contents: read', 'pull-requests: write'],
    job: [...concurrencyOf(settings), ...envOf(settings, targets)],
    steps: [
      ...installSteps(settings),
      ...statewise(settings, ['- name: Show what this change rebuilds'], { target: production.name }),
      ...(build ? statewise(settings, ['- name: Build this change'], build) : []),
    ],
  });
}

export function cleanUpWorkflow(settings: WorkflowSettings, target: WorkflowTarget): string {
  return workflow({
    name: 'clean-up',
    targets: [target],
    on: [
      ...['pull_request:', '  types: [closed]'],
      '# GitHub starts no run when a pull request is closed while it has a conflict.',
      ...['schedule:', "  - cron: '47 3 * * *'"],
    ],
    permissions: [WRITES_STATE, 'pull-requests: read'],
    job: [...concurrencyOf(settings), ...envOf(settings, [target])],
    steps: [
      // The project's packages are not needed for this.
      ...installSteps({ install: settings.install }),
      ...statewise(settings, ['- name: Drop what closed pull requests built'], {
        command: 'clean-up',
        target: target.name,
      }),
    ],
  });
}
