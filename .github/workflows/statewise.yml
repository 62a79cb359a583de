name: Statewise

# Builds what needs building in a dbt project. docs/workflows.md shows how to call it.
on:
  workflow_call:
    inputs:
      project-dir:
        description: The folder that holds dbt_project.yml
        type: string
        default: .
      profiles-dir:
        description: The folder that holds profiles.yml
        type: string
      target:
        description: The target of the profile
        type: string
      vars:
        description: dbt's --vars
        type: string
      select:
        description: The nodes to consider, in dbt's selection syntax
        type: string
      exclude:
        description: Nodes to leave out of the selection
        type: string
      selector:
        description: A selector from selectors.yml
        type: string
      full-refresh:
        description: true, false or changed
        type: string
      reuse:
        description: When false, build the whole selection, and still record it
        type: boolean
        default: true
      shadow:
        description: Build everything, and report what would have been reused
        type: boolean
        default: false
      audit:
        description: 'Also build some of what would be reused, and compare: with "auto" what is a week old, or a share such as 5%'
        type: string
        default: auto
      tests:
        description: '"all" runs every selected test on every run'
        type: string
        default: changed
      prune:
        description: '"columns" reuses a model that uses no column which an edit changed. "off" counts an edit as a change to all columns'
        type: string
        default: columns
      freshness:
        description: 'What a source past its error_after does: warn, error or off'
        type: string
        default: warn
      cutoff:
        description: 'Hash the rows of an input, and reuse its readers if they are the same: auto (where it pays), always or off'
        type: string
        default: auto
      verbose:
        description: List every node with its reasons in the log
        type: boolean
        default: false
      state:
        description: git, git-branch, or an s3://, gs:// or az:// address
        type: string
        default: git
      environment:
        description: Jobs that name the same one share state
        type: string
      external-tables:
        description: check, sync or off
        type: string
      wait-timeout:
        description: How long to wait for other jobs
        type: string
      allow-older-commit:
        description: Build although a newer commit has built this environment
        type: boolean
        default: false
      action-repository:
        description: On Enterprise Server, where Statewise is. Either owner/name on that server, or a URL
        type: string
      action-ref:
        description: With action-repository, its tag, branch or commit
        type: string
        default: v2
      variables:
        description: Environment variables that are not secret, one NAME=value a line
        type: string
      python-version:
        description: The Python to install. Empty uses the runner's own
        type: string
        default: '3.12'
      requirements:
        description: The pip requirements file that installs dbt, from the top of the repository
        type: string
        default: requirements.txt
      cache:
        description: Whether to cache dbt and the project's packages
        type: boolean
        default: true
      runs-on:
        description: The runner's label
        type: string
        default: ubuntu-latest
    secrets:
      DBT_ENV_SECRET_PASSWORD:
        required: false
      DBT_ENV_SECRET_PRIVATE_KEY:
        required: false
      DBT_ENV_SECRET_PRIVATE_KEY_PASSPHRASE:
        required: false
      DBT_ENV_SECRET_TOKEN:
        required: false
      AWS_ACCESS_KEY_ID:
        required: false
      AWS_SECRET_ACCESS_KEY:
        required: false
      VARIABLES:
        description: Any other secret environment variables, one NAME=value a line
        required: false
    outputs:
      has-work:
        description: true when anything was to be built or tested
        value: ${{ jobs.build.outputs.has-work }}
      build-count:
        description: How many models, seeds and snapshots were to be built
        value: ${{ jobs.build.outputs.build-count }}
      reuse-count:
        description: How many were reused
        value: ${{ jobs.build.outputs.reuse-count }}
      build:
        description: The names of those to be built, as a JSON array
        value: ${{ jobs.build.outputs.build }}
      reuse:
        description: The names of those reused, as a JSON array
        value: ${{ jobs.build.outputs.reuse }}
      failed:
        description: The names of the nodes and tests that failed, as a JSON array
        value: ${{ jobs.build.outputs.failed }}
      stale-sources:
        description: The names of the stale sources, as a JSON array
        value: ${{ jobs.build.outputs.stale-sources }}
      behind-exposures:
        description: The names of the exposures that those leave behind, as a JSON array
        value: ${{ jobs.build.outputs.behind-exposures }}
      alert:
        description: Those three in one line, or nothing if all is well
        value: ${{ jobs.build.outputs.alert }}
      alert-changed:
        description: true when they differ from those of the last run with this selection
        value: ${{ jobs.build.outputs.alert-changed }}

jobs:
  build:
    runs-on: ${{ inputs.runs-on }}
    outputs:
      has-work: ${{ steps.build.outputs.has-work || steps.check.outputs.has-work }}
      build-count: ${{ steps.build.outputs.build-count || steps.check.outputs.build-count }}
      reuse-count: ${{ steps.build.outputs.reuse-count || steps.check.outputs.reuse-count }}
      build: ${{ steps.build.outputs.build || steps.check.outputs.build }}
      reuse: ${{ steps.build.outputs.reuse || steps.check.outputs.reuse }}
      failed: ${{ steps.build.outputs.failed || steps.check.outputs.failed }}
      stale-sources: ${{ steps.build.outputs.stale-sources || steps.check.outputs.stale-sources }}
      behind-exposures: ${{ steps.build.outputs.behind-exposures || steps.check.outputs.behind-exposures }}
      alert: ${{ steps.build.outputs.alert || steps.check.outputs.alert }}
      alert-changed: ${{ steps.build.outputs.alert-changed || steps.check.outputs.alert-changed }}
    env:
      DBT_ENV_SECRET_PASSWORD: ${{ secrets.DBT_ENV_SECRET_PASSWORD }}
      DBT_ENV_SECRET_PRIVATE_KEY: ${{ secrets.DBT_ENV_SECRET_PRIVATE_KEY }}
      DBT_ENV_SECRET_PRIVATE_KEY_PASSPHRASE: ${{ secrets.DBT_ENV_SECRET_PRIVATE_KEY_PASSPHRASE }}
      DBT_ENV_SECRET_TOKEN: ${{ secrets.DBT_ENV_SECRET_TOKEN }}
      AWS_ACCESS_KEY_ID: ${{ secrets.AWS_ACCESS_KEY_ID }}
      AWS_SECRET_ACCESS_KEY: ${{ secrets.AWS_SECRET_ACCESS_KEY }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      # A reusable workflow cannot name the action beside it, so it fetches its own commit.
      - name: Get Statewise
        env:
          REPOSITORY: ${{ inputs.action-repository || fromJSON(toJSON(job)).workflow_repository || github.repository }}
          COMMIT: ${{ inputs.action-repository && inputs.action-ref || fromJSON(toJSON(job)).workflow_sha || github.sha }}
        run: |
          mkdir .statewise-action
          case "$REPOSITORY" in *://*) ;; *) echo "STATEWISE_SOURCE_URL=$GITHUB_SERVER_URL/$REPOSITORY/blob/$COMMIT" >> "$GITHUB_ENV" ;; esac
          if [ "$REPOSITORY" = "$GITHUB_REPOSITORY" ]; then
            if ! grep -qs '^name: Statewise' action.yml; then
              echo '::error::This server does not tell a reusable workflow where it comes from. Set action-repository to the repository of Statewise.'
              exit 2
            fi
            git archive HEAD action.yml dist | tar -x -C .statewise-action
          else
            case "$REPOSITORY" in *://*) ;; *) REPOSITORY="$GITHUB_SERVER_URL/$REPOSITORY" ;; esac
            git init --quiet .statewise-action
            git -C .statewise-action fetch --quiet --depth=1 -- "$REPOSITORY" "$COMMIT"
            git -C .statewise-action checkout --quiet FETCH_HEAD
          fi

      - name: Set the variables
        env:
          PLAIN: ${{ inputs.variables }}
          SECRET: ${{ secrets.VARIABLES }}
        run: |
          while IFS= read -r line; do
            case "$line" in *=?*) echo "::add-mask::${line#*=}" ;; esac
          done <<< "${SECRET//$'\r'/}"
          printf '%s\n' "$PLAIN" "$SECRET" | tr -d '\r' | sed -n '/^[A-Za-z_][A-Za-z0-9_]*=/p' >> "$GITHUB_ENV"

      # Most scheduled runs end here, with neither Python nor dbt installed.
      - id: check
        name: Is there work?
        uses: ./.statewise-action
        with:
          command: check
          project-dir: ${{ inputs.project-dir }}
          profiles-dir: ${{ inputs.profiles-dir }}
          target: ${{ inputs.target }}
          vars: ${{ inputs.vars }}
          select: ${{ inputs.select }}
          exclude: ${{ inputs.exclude }}
          selector: ${{ inputs.selector }}
          full-refresh: ${{ inputs.full-refresh }}
          reuse: ${{ inputs.reuse }}
          shadow: ${{ inputs.shadow }}
          audit: ${{ inputs.audit }}
          tests: ${{ inputs.tests }}
          prune: ${{ inputs.prune }}
          cutoff: ${{ inputs.cutoff }}
          freshness: ${{ inputs.freshness }}
          verbose: ${{ inputs.verbose }}
          state: ${{ inputs.state }}
          environment: ${{ inputs.environment }}
          external-tables: ${{ inputs.external-tables }}
          allow-older-commit: ${{ inputs.allow-older-commit }}

      - id: python
        if: steps.check.outputs.has-work == 'true' && inputs.python-version != ''
        uses: actions/setup-python@v6
        with:
          python-version: ${{ inputs.python-version }}

      - if: steps.check.outputs.has-work == 'true' && inputs.cache
        uses: actions/cache@v5
        with:
          path: |
            ${{ runner.temp }}/dbt
            ${{ inputs.project-dir }}/dbt_packages
          key: statewise-${{ runner.os }}-${{ runner.arch }}-${{ steps.python.outputs.python-version }}-${{ inputs.project-dir }}-${{ hashFiles(inputs.requirements, '**/packages.yml', '**/dependencies.yml', '**/package-lock.yml') }}

      - name: Install dbt and the project's packages
        if: steps.check.outputs.has-work == 'true'
        env:
          REQUIREMENTS: ${{ inputs.requirements }}
          PROJECT_DIR: ${{ inputs.project-dir }}
        run: |
          if [ ! -x "$RUNNER_TEMP/dbt/bin/dbt" ]; then
            python3 -m venv "$RUNNER_TEMP/dbt"
            "$RUNNER_TEMP/dbt/bin/pip" install --quiet --disable-pip-version-check --requirement "$REQUIREMENTS"
          fi
          echo "$RUNNER_TEMP/dbt/bin" >> "$GITHUB_PATH"
          cd "$PROJECT_DIR"
          if [ ! -d dbt_packages ] && { [ -f packages.yml ] || [ -f dependencies.yml ]; }; then
            PATH="$RUNNER_TEMP/dbt/bin:$PATH" dbt deps
          fi

      - id: build
        name: Build
        if: steps.check.outputs.has-work == 'true'
        uses: ./.statewise-action
        with:
          command: build
          project-dir: ${{ inputs.project-dir }}
          profiles-dir: ${{ inputs.profiles-dir }}
          target: ${{ inputs.target }}
          vars: ${{ inputs.vars }}
          select: ${{ inputs.select }}
          exclude: ${{ inputs.exclude }}
          selector: ${{ inputs.selector }}
          full-refresh: ${{ inputs.full-refresh }}
          reuse: ${{ inputs.reuse }}
          shadow: ${{ inputs.shadow }}
          audit: ${{ inputs.audit }}
          tests: ${{ inputs.tests }}
          prune: ${{ inputs.prune }}
          cutoff: ${{ inputs.cutoff }}
          freshness: ${{ inputs.freshness }}
          verbose: ${{ inputs.verbose }}
          state: ${{ inputs.state }}
          environment: ${{ inputs.environment }}
          external-tables: ${{ inputs.external-tables }}
          allow-older-commit: ${{ inputs.allow-older-commit }}
          wait-timeout: ${{ inputs.wait-timeout }}
