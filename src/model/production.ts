import type { Dependencies } from './dependencies.js';
import type { RelationName } from './facts.js';
import type { Traces } from './trace.js';

/** What a deferred job knows of production. */
export interface Production {
  /** Only a state has real traces. For the others they are those that a build of the manifest or the commit would leave. */
  from: 'state' | 'manifest' | 'commit';
  /** Where the state is, the manifest's path, or the commit. */
  label: string;
  environment: string;
  /** The commit that last built it. */
  commit?: string;
  traces: Traces;
  /** By id: the nodes that its jobs have seen and not built. */
  unbuilt: Map<string, { key: string; dependencies: Dependencies }>;
  /** By id. */
  names: Map<string, RelationName>;
}
