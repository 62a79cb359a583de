// The borders between the folders of src/, as docs/architecture.md describes them.

/** Each folder may import from itself, common/, model/ and those named here. */
const MAY_IMPORT = {
  parse: [],
  planner: [],
  report: [],
  git: [],
  github: [],
  state: ['git'],
  warehouse: ['parse'],
  dbt: ['parse', 'planner', 'warehouse'],
  run: ['planner', 'report', 'state', 'warehouse'],
  'external-tables': ['planner', 'report', 'run', 'state', 'warehouse'],
  job: ['dbt', 'external-tables', 'git', 'planner', 'report', 'run', 'state', 'warehouse'],
  compare: ['dbt', 'git', 'job', 'parse', 'planner', 'report', 'run', 'state', 'warehouse'],
  doctor: ['dbt', 'job', 'planner', 'run', 'state'],
  commands: [
    'compare',
    'dbt',
    'doctor',
    'external-tables',
    'git',
    'job',
    'report',
    'run',
    'state',
    'warehouse',
  ],
  cli: ['commands', 'job', 'report', 'run'],
  action: ['commands', 'dbt', 'github', 'job', 'report', 'run', 'state'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const within = (...folders) => `^src/(${folders.join('|')})/`;

export default {
  forbidden: [
    rule('no-circle', {}, { circular: true }),
    rule('border', { path: within('common') }, { path: '^src/', pathNot: within('common') }),
    ...Object.entries({ model: [], ...MAY_IMPORT }).map(([folder, others]) =>
      rule(
        'border',
        { path: within(folder) },
        { path: '^src/', pathNot: within(folder, 'common', 'model', ...others) },
      ),
    ),
    rule(
      'no-verb-imports-another',
      { path: '^src/commands/([^/.]+)', pathNot: '^src/commands/index' },
      { path: within('commands'), pathNot: '^src/commands/$1/' },
    ),
    rule(
      'only-through-adapter',
      { pathNot: within('warehouse') },
      { path: within('warehouse'), pathNot: '^src/warehouse/(index|adapter|warehouse)\\.ts$' },
    ),
    rule(
      'no-io',
      { path: within('model', 'parse', 'planner', 'report', 'run') },
      { path: '^(node:)?(fs|child_process|net|os|http)|^src/common/(files|process)\\.ts$' },
    ),
    rule(
      'pure-diagnosis',
      { path: within('doctor'), pathNot: '^src/doctor/measure' },
      { path: within('job', 'state') },
    ),
    rule('only-the-action-talks-to-github', { pathNot: within('action', 'github') }, { path: '@actions/' }),
  ],
  options: {
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
