export interface NotDropped {
  relation: string;
  message: string;
}

/** What `clean-up` did, or in a dry run would do. It is also the public JSON document. */
export interface CleanUp {
  environment: string;
  dryRun: boolean;
  /** As SQL names them. */
  dropped: string[];
  /** Those that are not the pull request's alone, and functions that could not be dropped. */
  kept: NotDropped[];
  failed: NotDropped[];
  /** In a dry run: those that would go if they were then empty. */
  schemas: string[];
  /** Where each was. None is removed while a relation could not be dropped. */
  documents: string[];
}
