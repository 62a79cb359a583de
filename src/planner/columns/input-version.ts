import type { ColumnVersions } from '../../model/columns.js';
import type { Doubt } from '../../model/doubt.js';
import type { Pace } from '../../model/project.js';
import type { Version } from '../../model/trace.js';
import type { Lazy } from './lazy.js';

/** A relation as the nodes that read it see it. */
export interface InputVersion {
  version: Version;
  /** Its data version cannot be known, because of the input with this key. */
  unknown?: { key: string; doubt: Doubt };
  /** A view, here or above, reads the clock whenever it is queried. */
  clock?: Pace;
  reshapes?: boolean;
  /** When recording: when dbt finished the last build that this version rests on. */
  readyAt?: number;
  isView?: boolean;
  /** Two readings of this view may differ, although nothing beneath it has changed. */
  mayVary?: boolean;
  /** The data version of it, or of something that it shows, is empty. */
  restsOnUnknown?: boolean;
  /** The versions of its columns. They are computed on demand, since most runs do not need them. */
  columns?: Lazy<ColumnVersions | undefined>;
  /** Its rows stay as they are for as long as its version does, so a hash of them can stand for it. */
  isHashable?: boolean;
  /** This run builds it, or something that it shows. */
  awaitsBuild?: boolean;
}

export type InputVersions = Map<string, InputVersion>;
