import type { ReaderDoubt } from '../../model/doubt.js';
import type { BuildCause, Finding, ScanCause, StartCause, TrustCause, Work } from '../../model/finding.js';
import { wordDoubt } from './doubts.js';
import { plural } from './phrases.js';
import { ACCEPTS } from './settings.js';

type Words = [what: string, fix: string];

const QUERY_ALONE = 'set meta.statewise.changes: loaded-at on it';
const AUDIT = 'set audit to 5% to have it checked';

function wordStart(cause: StartCause): Words {
  switch (cause.is) {
    case 'jinja-queries':
      return [
        'to compile Jinja whose queries Statewise cannot repeat, or that get another answer each time',
        'query only relations that come from ref() or source(), or move these nodes to a job that runs less often',
      ];
    case 'jinja-computes-names':
      return [
        'to compile Jinja that computes the name of a macro or an environment variable',
        'write those names out',
      ];
    case 'parses':
      return [`to parse the project, because ${cause.why}`, 'write the value out, or pass it in as a var'];
    case 'no-memo':
      return [
        `to compile the whole selection, because ${cause.why}`,
        'do without that in jobs that run often',
      ];
    case 'memo-is-off':
      return ['to compile the whole selection, because memo is false', 'remove that setting'];
    case 'memo-holds-secret':
      return [
        "to compile the whole selection, because a file's address or a loaded_at_query holds a secret, a row's value or a variable that Jinja has changed, which is never stored",
        "move a secret to the profile or to the warehouse's own credentials, and print a variable as it is",
      ];
    case 'manifest-is-selected-from':
      return ['to list what the selection means', 'leave out manifest, so that the selection is remembered'];
    case 'reads-through-dbt':
      return [
        'to read the warehouse',
        'leave reader at auto, with a target that Statewise can connect to by itself',
      ];
    case 'always-has-work':
      return [
        'because some nodes are never reused',
        'apply the fixes for the nodes and tests that run every time',
      ];
  }
}

const SCANS: Record<ScanCause['is'], Words> = {
  source: [
    'Scanned in full on every run, to find new data',
    `give a large source a loaded_at_field that moves with every change, and ${QUERY_ALONE}`,
  ],
  'source-with-query': [
    'Scanned in full on every run, to find the updates and deletes that loaded_at misses',
    `if loaded_at moves with every change to a source, ${QUERY_ALONE}`,
  ],
  'undeclared-input': [
    'Scanned in full on every run, as inputs that are neither sources nor built by Statewise',
    `build a model with Statewise; declare any other large table as a source with a loaded_at_field, and ${QUERY_ALONE}`,
  ],
  'own-model': [
    'Scanned in full on every run, as models whose rows can change without a build',
    'materialize a large one as a table, or leave it out of jobs that run often',
  ],
  stamp: [
    'Each table is hashed whenever the database has changed, to notice writes from outside',
    'narrow the selection of jobs that run often',
  ],
  'needs-compute': [
    'Reading these sources needs a running warehouse on every run',
    "point each source at a table whose changes show in the warehouse's metadata, and leave reader at auto",
  ],
};

function wordBuild(cause: BuildCause): Words {
  switch (cause.is) {
    case 'doubt': {
      const { why, fix } = wordDoubt(cause.doubt);
      return [why, fix];
    }
    case 'clock':
      return [
        'what reads the current time can give other rows at any time',
        `if once a day is enough, add to each of these: ${ACCEPTS.clock}`,
      ];
    case 'clock-test':
      return [
        'a test that reads the current time can fail at any time',
        'if once a day is enough, set meta.statewise.clock: day in the config of the test',
      ];
    case 'not-idempotent':
      return [
        'these are not idempotent: each build changes their rows, even from the same inputs',
        `give each a unique_key or a filter that leaves out the rows that it has. To build it only for new data, add: ${ACCEPTS['not-idempotent']}`,
      ];
    case 'all-tests':
      return ['tests is set to all', 'set tests to changed'];
    case 'job':
      return [`${cause.setting} is ${cause.setting !== 'reuse'} for this job`, 'remove that setting'];
  }
}

const TRUST: Record<TrustCause['is'], Words> = {
  'vouched-node': [
    'meta.statewise.reuse is true, so whatever Statewise cannot follow in these nodes is ignored',
    `remove the setting where you are not sure, or ${AUDIT}`,
  ],
  'vouched-source': [
    'meta.statewise.reuse is true, so hooks are trusted to leave these sources alone',
    'remove the setting where you are not sure',
  ],
  'loaded-at-alone': [
    'meta.statewise.changes is loaded-at, so an update or a delete that leaves loaded_at alone is missed',
    'remove the setting where rows are updated or deleted, or set meta.statewise.max_age on the models that read it',
  ],
  'clock-ignored': [
    'meta.statewise.clock is ignore, so the passing of time never builds these nodes',
    'set it to day or hour where the result depends on the time',
  ],
  'outside-writes-unseen': [
    'The warehouse is read through dbt, so writes from outside to these nodes are not noticed',
    'let only Statewise write to them, or set meta.statewise.max_age on them',
  ],
  'updates-unseen': [
    'The warehouse is read through dbt, so an update that leaves loaded_at and the row count alone is missed',
    'use a loaded_at_field that moves with every update, or set meta.statewise.max_age on the models that read it',
  ],
};

function wordWork({ nodes, tests }: Work): string {
  const parts = [nodes > 0 && plural(nodes, 'node'), tests > 0 && plural(tests, 'test')].filter(Boolean);
  return `${parts.join(' and ') || 'A function'} ${nodes + tests > 1 ? 'run' : 'runs'} every time`;
}

/** `why` is a sentence without its full stop. The finding's subjects are listed apart. */
export function wordFinding(finding: Finding): ReaderDoubt {
  const worded = ([why, fix]: Words, before = ''): ReaderDoubt => ({ why: before + why, fix });
  switch (finding.kind) {
    case 'starts-dbt':
      return worded(wordStart(finding.cause), 'dbt starts on every run, ');
    case 'scanned':
      return worded(SCANS[finding.cause.is]);
    case 'built-in-vain':
      return {
        why: 'Most builds of these models left the rows as they were',
        fix: 'see why each is built with "statewise report". meta.statewise.clock or freshness.build_after builds it less often',
      };
    case 'by-lookback':
      return {
        why: 'These microbatch models build their latest batches whether or not those changed, and miss rows that come later',
        fix:
          finding.cause.is === 'not-set'
            ? 'set meta.statewise.batches: changed on them, to build just the batches whose inputs changed'
            : 'remove the cause that is named, so that meta.statewise.batches: changed applies',
      };
    case 'trusted':
      return worded(TRUST[finding.cause.is]);
    case 'always-built': {
      const [first, ...others] = finding.subjects;
      const subject = others.length > 0 ? 'those named below. For each, ' : `${first?.name}: `;
      const because = finding.cause.is === 'doubt' ? `because of ${subject}` : 'because ';
      return worded(wordBuild(finding.cause), `${wordWork(finding)}, ${because}`);
    }
  }
}
