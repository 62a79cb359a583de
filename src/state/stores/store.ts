export interface Stored {
  content: Buffer;
  /** Opaque; hand it back to `replace`. */
  version: string;
}

/** A document that a listing found. */
export interface Listed {
  /** As `encodeName` gives it. */
  encodedName: string;
  location: string;
  read(): Promise<Buffer | undefined>;
  /** Whatever its version. */
  remove(): Promise<void>;
}

/**
 * Named documents with compare-and-swap. Transient failures are retried inside; a lasting one is a
 * StatewiseError ('state-unavailable'), never an empty result.
 */
export interface Store {
  /** Where the named document lives, for messages. Holds no credential. */
  locate(name: string): string;
  /** Undefined only when the store answered that there is no such document. Writes nothing. */
  read(name: string): Promise<Stored | undefined>;
  /**
   * Replaces the document if it is still at version `expected` (undefined: if it does not exist).
   * Returns the new version, or undefined on a conflict. A write whose answer was lost may show up as
   * a conflict, so callers make their changes idempotent.
   */
  replace(name: string, content: Buffer, expected: string | undefined): Promise<string | undefined>;
  list(): Promise<Listed[]>;
  close(): Promise<void>;
}
