export interface InputSpec {
  description: string;
  /** Names the value in help. Absent for a switch. */
  value?: string;
  /** May be given several times, or as several lines. */
  list?: boolean;
  short?: string;
}

/** Each is an input of the Action and a flag of the CLI, under the same name. */
export const INPUTS = {
  'project-dir': { value: 'dir', description: 'The folder that holds dbt_project.yml' },
  'profiles-dir': { value: 'dir', description: 'The folder that holds profiles.yml' },
  target: { value: 'name', short: 't', description: 'The target of the profile' },
  vars: { value: 'yaml', description: "dbt's --vars" },
  select: {
    value: 'nodes',
    short: 's',
    list: true,
    description: "The nodes to consider, in dbt's selection syntax",
  },
  exclude: { value: 'nodes', list: true, description: 'Nodes to leave out of the selection' },
  selector: { value: 'name', description: 'A selector from selectors.yml' },
  'full-refresh': {
    value: 'changed',
    short: 'f',
    description:
      'Reuse nothing and pass --full-refresh to dbt. "changed" refreshes only incremental models whose logic changed',
  },
  reuse: { description: 'When false, build the whole selection, and still record it' },
  shadow: { description: 'Build everything, and report what would have been reused' },
  audit: {
    value: 'auto|share',
    description:
      'Also build some of what would be reused, and compare: with "auto" what is a week old, or a share such as 5%. Default: auto',
  },
  tests: {
    value: 'changed|all',
    description: '"all" runs every selected test on every run. Default: changed',
  },
  prune: {
    value: 'columns|off',
    description: '"off" counts an edit of a model as a change to all its columns. Default: columns',
  },
  cutoff: {
    value: 'auto|always|off',
    description:
      'Reuse a model if a rebuilt or reloaded input has the same rows as before. auto (the default) does so where it pays',
  },
  freshness: {
    value: 'mode',
    description:
      'What a source past its error_after does: warn (the default), error, which fails the job, or off',
  },
  state: { value: 'where', description: 'git, git-branch, a folder, or an s3://, gs:// or az:// address' },
  environment: {
    value: 'name',
    description: "Jobs that name the same one share state. Default: the target's name",
  },
  'base-ref': {
    value: 'ref',
    description: 'Plan what the changes since this commit rebuild. Implies dry-run',
  },
  manifest: { value: 'file', description: 'Use this compiled manifest instead of compiling' },
  'base-manifest': {
    value: 'file',
    description: 'Compare with this compiled manifest instead of compiling base-ref',
  },
  'defer-to': {
    value: 'target',
    description: "Build only what differs from this target, in the job's own, and read all else there",
  },
  'production-state': {
    value: 'where',
    description:
      "With defer-to: where production's state is, if not in this job's store or on origin. It is only read",
  },
  diff: {
    value: 'auto|exact|off',
    description:
      'With defer-to: compare the rows of what was built with production\'s. "exact" builds the base too, where production has read other data. Default: auto',
  },
  contracts: {
    value: 'warn|error',
    description: 'What a breaking change to a contract does, compared with base-ref. Default: warn',
  },
  'allow-older-commit': { description: 'Build although a newer commit has built this environment' },
  'dry-run': { description: 'Build nothing, and leave the state as it is' },
  dbt: { value: 'command', description: 'The dbt executable, or a command such as "uv run dbt"' },
  reader: {
    value: 'auto|dbt',
    description: '"dbt" reads the warehouse through dbt, even where a native reader exists',
  },
  'external-tables': {
    value: 'check|sync|off',
    description:
      'What to do about stale Snowflake external tables. check (the default) warns, sync stages them before the build, off does neither',
  },
  memo: { description: 'When false, compile the whole selection on every run' },
  verbose: { description: 'List every node with its reasons, and every warning' },
  price: { value: 'amount', description: 'For report: what the warehouse costs, such as $3/h or $6.25/TiB' },
  'read-timeout': { value: 'duration', description: 'The limit for one warehouse query. Default: 60s' },
  'wait-timeout': { value: 'duration', description: 'How long to wait for other jobs. Default: 1h' },
  'claim-ttl': {
    value: 'duration',
    description:
      'How long a job that died keeps others from building its nodes. Default: 30s in a folder, 1m in a bucket, 11m in git',
  },
} satisfies Record<string, InputSpec>;

export type InputName = keyof typeof INPUTS;
export type RawInputs = Partial<Record<InputName, string>>;

/** dbt has flags and variables of its own for these. */
export const DBTS_OWN: InputName[] = [
  'project-dir',
  'profiles-dir',
  'target',
  'vars',
  'select',
  'exclude',
  'selector',
];

/** Those that are set as `STATEWISE_STATE` and the like. */
export function inputsFromEnv(names = Object.keys(INPUTS) as InputName[]): RawInputs {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value =
        !DBTS_OWN.includes(name) && process.env[`STATEWISE_${name.toUpperCase().replaceAll('-', '_')}`];
      return value ? [[name, value]] : [];
    }),
  );
}
