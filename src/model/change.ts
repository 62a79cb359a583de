import type { Plan } from './plan.js';
import type { Project } from './project.js';

/** What, in the files of a change, makes a node build. */
export interface Cause {
  kind:
    | 'new'
    | 'renamed'
    | 'code'
    | 'python'
    | 'seed'
    | 'ephemeral'
    | 'macro'
    | 'var'
    | 'config'
    | 'source'
    | 'compiled';
  name?: string;
  /** From the project's folder. */
  file?: string;
  line?: number;
}

export type NoEffect = 'no-relation' | 'comments' | 'same-sql';

export interface ChangeDetails {
  /** False when no file that dbt reads differs. */
  touchesDbt: boolean;
  /** By id, for each node that is built for a reason of its own. */
  causes: Map<string, Cause[]>;
  /** Edited files that build nothing. */
  noEffect: { file: string; why: NoEffect }[];
  /** By id: the node's file. */
  files: Map<string, string>;
  /** The lines of a unified diff of the node's compiled code, with secrets masked. Worked out on demand. */
  diffOf(id: string): string[];
}

/** What a change does to a project: all that the comment, the annotations and the terminal show. */
export interface Change extends ChangeDetails {
  plan: Plan;
  project: Project;
  /** The job's environment is production, so nothing may build this plan there. */
  isOfProduction?: boolean;
}

export interface DeferredChange extends Change {
  /** The environment to which the job defers. */
  production: string;
}
