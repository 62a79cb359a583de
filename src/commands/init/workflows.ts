export interface WorkflowSettings {
  /** As `uses:` takes it. */
  action: string;
  /** The Action's inputs that say where the project is. */
  inputs: Record<string, string>;
  /** The arguments of `pip install`. */
  pip: string[];
  /** Set when the project has packages to install. */
  depsDir?: string;
  variables: { name: string; secret: boolean }[];
  branch: string;
}

/** JSON is YAML, and the braces would otherwise open one of GitHub's expressions. */
function scalar(text: string): string {
  return /^[A-Za-z][\w./@-]*$/.test(text) && !/^(y|n|yes|no|on|off|true|false|null)$/i.test(text)
    ? text
    : JSON.stringify(text).replaceAll('${{', () => "${{ '${{' }}");
}

function shellWord(text: string): string {
  return /^[\w./=-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function job({ variables }: WorkflowSettings, name: string, permissions: string[], steps: string[]): string {
  const env = variables.map(
    ({ name: variable, secret }) => `      ${variable}: \${{ ${secret ? 'secrets' : 'vars'}.${variable} }}`,
  );
  return [
    'permissions:',
    ...permissions.map((line) => `  ${line}`),
    '',
    'jobs:',
    `  ${name}:`,
    '    runs-on: ubuntu-latest',
    ...(env.length > 0 ? ['    env:', ...env] : []),
    '    steps:',
    '      - uses: actions/checkout@v6',
    ...steps.map((line) => `      ${line}`),
    '',
  ].join('\n');
}

function install({ pip, depsDir }: WorkflowSettings, condition: string[]): string[] {
  return [
    '- name: Install dbt',
    ...condition,
    '  run: |',
    '    python3 -m venv "$RUNNER_TEMP/dbt"',
    '    export PATH="$RUNNER_TEMP/dbt/bin:$PATH"',
    '    echo "$RUNNER_TEMP/dbt/bin" >> "$GITHUB_PATH"',
    `    pip install --quiet --disable-pip-version-check ${pip.map(shellWord).join(' ')}`,
    ...(depsDir ? [`    dbt deps --project-dir ${shellWord(depsDir)}`] : []),
  ];
}

function statewise({ action, inputs }: WorkflowSettings, head: string[], command?: string): string[] {
  const given = Object.entries({ ...(command && { command }), ...inputs });
  return [
    ...head,
    `  uses: ${scalar(action)}`,
    ...(given.length > 0 ? ['  with:'] : []),
    ...given.map(([name, value]) => `    ${name}: ${scalar(value)}`),
  ];
}

export function scheduledWorkflow(settings: WorkflowSettings): string {
  const ifWork = ["  if: steps.check.outputs.has-work == 'true'"];
  const steps = [
    ...statewise(settings, ['- name: Is there work?', '  id: check'], 'check'),
    ...install(settings, ifWork),
    ...statewise(settings, ['- name: Build what needs it', ...ifWork], 'build'),
  ];
  const on = [
    'on:',
    '  schedule:',
    "    - cron: '17 * * * *'",
    '  push:',
    `    branches: [${scalar(settings.branch)}]`,
    '  workflow_dispatch:',
  ];
  return [
    'name: dbt build',
    '',
    ...on,
    '',
    job(settings, 'build', ['contents: write # the state is kept in a git ref'], steps),
  ].join('\n');
}

export function pullRequestWorkflow(settings: WorkflowSettings): string {
  const steps = [
    ...install(settings, []),
    ...statewise(settings, ['- name: Show what this change rebuilds']),
  ];
  return [
    'name: dbt plan',
    '',
    'on: pull_request',
    '',
    job(settings, 'plan', ['contents: read', 'pull-requests: write'], steps),
  ].join('\n');
}
