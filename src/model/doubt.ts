/** Trouble that a warehouse reader met. As with an error, only the reader can say what it was and what helps. */
export interface ReaderDoubt {
  why: string;
  fix: string;
}

/** Why it cannot be known whether something changed. `report/doubts.ts` words each, with its fix. */
export type Doubt =
  | ReaderDoubt
  // About an input.
  | { is: 'opaque-read' | 'no-schema' | 'not-in-manifest' | 'reuse-is-off' | 'loaded-at-macro' }
  | { is: 'behind-unselected-view' | 'start-hook-may-write' | 'loaded-by-plugin' | 'other-session' }
  | { is: 'unrecorded-view'; rebuilt: string }
  | { is: 'run-hook-writes'; hook: 'on-run-start' | 'on-run-end' }
  | { is: 'model-hook-writes'; model: string }
  // About a node's own code.
  | { is: 'not-compiled' | 'needs-warehouse' | 'too-many-failures' | 'pre-hook-may-load' }
  | {
      is:
        | 'no-log'
        | 'opaque-statement'
        | 'hook-appends'
        | 'hook-reads-catalog'
        | 'temporary-function'
        | 'opaque-run-hook'
        | 'template-writes'
        | 'failed-audit'
        | 'fixture-reads';
    }
  | { is: 'compile-failed'; error: string }
  | { is: 'writes-source'; source: string }
  | { is: 'computed-env-var'; hook: string }
  | { is: 'python-reads'; excerpts: string[] };
