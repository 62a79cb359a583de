name: Statewise for dbt
description: State-aware dbt builds. Builds what changed, reuses the rest, and says why.
author: Statewise contributors
branding:
  icon: fast-forward
  color: green

inputs:
  command:
    description: plan (your next step runs dbt), build (plan, run dbt, record), record, check (is there work? needs no dbt), clean-up (drop what a pull request built), report (what past runs saved), or status (what is fresh, and what is not)
    default: plan
  project-dir:
    description: The folder that holds dbt_project.yml
  profiles-dir:
    description: The folder that holds profiles.yml
  target:
    description: The target of the profile
  vars:
    description: dbt's --vars
  select:
    description: The nodes to consider, in dbt's selection syntax
  exclude:
    description: Nodes to leave out of the selection
  selector:
    description: A selector from selectors.yml
  full-refresh:
    description: Reuse nothing and pass --full-refresh to dbt. "changed" refreshes only incremental models whose logic changed
  reuse:
    description: When false, build the whole selection, and still record it
    default: 'true'
  shadow:
    description: Build everything, and report what would have been reused
    default: 'false'
  audit:
    description: 'Also build some of what would be reused, and compare: with "auto" what is a week old, or a share such as 5%'
    default: auto
  tests:
    description: '"all" runs every selected test on every run'
    default: changed
  prune:
    description: '"columns" reuses a model that uses no column which an edit changed. "off" counts an edit as a change to all columns'
    default: columns
  cutoff:
    description: 'Reuse a model if a rebuilt or reloaded input has the same rows as before: auto (where it pays), always or off'
    default: auto
  freshness:
    description: 'What a source past its error_after does: warn, error (the job fails once it has built), or off'
    default: warn
  state:
    description: git, git-branch, a folder, or an s3://, gs:// or az:// address
    default: git
  environment:
    description: "Jobs that name the same one share state. Default: the target's name"
  base-ref:
    description: Plan what the changes since this commit rebuild. Implies dry-run
  manifest:
    description: Use this compiled manifest instead of compiling
  base-manifest:
    description: Compare with this compiled manifest instead of compiling base-ref
  defer-to:
    description: Build only what differs from this target, in the job's own, and read all else there
  production-state:
    description: With defer-to, where production's state is, if not in this job's store. It is only read
  diff:
    description: With defer-to, compare the rows of what was built with production's. auto, exact or off
    default: auto
  contracts:
    description: What a breaking change to a contract does on a pull request, warn or error
    default: warn
  allow-older-commit:
    description: Build although a newer commit has built this environment
    default: 'false'
  dry-run:
    description: 'Build nothing, and leave the state as it is. Default: true on pull requests'
  dbt:
    description: The dbt executable, or a command such as "uv run dbt"
    default: dbt
  reader:
    description: '"dbt" reads the warehouse through dbt, even where a native reader exists'
    default: auto
  external-tables:
    description: What to do about stale Snowflake external tables. check (the default) warns, sync stages them before the build, off does neither
    default: check
  memo:
    description: When false, compile the whole selection on every run
    default: 'true'
  verbose:
    description: List every node with its reasons, and every warning
    default: 'false'
  price:
    description: 'For report: what the warehouse costs, such as $3/h or $6.25/TiB'
  read-timeout:
    description: 'The limit for one warehouse query. Default: 60s'
  wait-timeout:
    description: 'How long to wait for other jobs. Default: 1h'
  claim-ttl:
    description: 'How long a job that died keeps others from building its nodes. Default: 30s in a folder, 1m in a bucket, 11m in git'
  comment:
    description: Whether to comment on the pull request
    default: 'true'
  github-token:
    description: The token for the git store and the comment
    default: ${{ github.token }}

outputs:
  has-work:
    description: true when anything is to be built or tested
  dbt-args:
    description: For "dbt build $DBT_ARGS". Selects exactly the plan
  build-count:
    description: How many models, seeds and snapshots are built
  reuse-count:
    description: How many models, seeds and snapshots are reused
  build:
    description: The names of those built, as a JSON array
  reuse:
    description: The names of those reused, as a JSON array
  plan-file:
    description: The path of the plan as JSON
  failed:
    description: The names of the nodes and tests that failed, as a JSON array
  stale-sources:
    description: The names of the sources past their warn_after or error_after, as a JSON array
  behind-exposures:
    description: The names of the exposures that those leave behind, as a JSON array
  alert:
    description: Those three in one line, or nothing if all is well
  alert-changed:
    description: true when they differ from those of the last run with this selection

runs:
  using: node24
  main: dist/action/index.js
  post: dist/action/post.js
