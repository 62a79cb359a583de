/** The one rule for what a deferred job may write: only where it can show that production does not. */

import type { RelationName } from '../model/facts.js';

/** Where a project's nodes and sources are on one target. */
export interface Layout {
  /** By id of a node. A versioned model may have two. */
  nodes: Map<string, RelationName[]>;
  sources: RelationName[];
  /** The target's own schema, as a name without its last part. */
  home?: Omit<RelationName, 'name'>;
}

/** dbt names its staging and backup relations after the node's own. */
const DBT_TEMPORARY = /__dbt_|^dbt_temp/i;

/**
 * Names are compared without the host, which may have aliases, and in lower case. Both can only make a
 * relation count as production's.
 */
export function schemaKey({ database, schema }: Omit<RelationName, 'name'>): string {
  return JSON.stringify([database, schema]).toLowerCase();
}

/** Every database has one of these, and anyone may keep tables there. */
export function isDefaultSchema(schema: string): boolean {
  return /^(?:public|main|dbo|default)$/i.test(schema);
}

export function nameKey(name: RelationName): string {
  return `${schemaKey(name)}${name.name.toLowerCase()}`;
}

export class OwnPlace {
  private readonly productionNames = new Set<string>();
  private readonly productionSchemas = new Set<string>();
  private readonly productionDatabases = new Set<string>();
  /** The names of production's databases and schemas alike. */
  private readonly productionPlaces = new Set(['']);
  private readonly ownSchemas: Omit<RelationName, 'name'>[];
  private readonly ownNames: RelationName[];

  /**
   * `merged` is the same commit as `job`, on production's target. `others` are all else that is known of
   * production: its base commit, its manifest and its state. `built` has the ids that the job builds.
   */
  constructor(job: Layout, merged: Layout, others: Layout[], built: Set<string>) {
    for (const { nodes, sources, home } of [merged, ...others]) {
      const names = [...[...nodes.values()].flat(), ...sources];
      for (const name of names) this.productionNames.add(nameKey(name));
      for (const place of home ? [...names, home] : names) {
        this.productionSchemas.add(schemaKey(place));
        this.productionDatabases.add(place.database.toLowerCase());
        this.productionPlaces.add(place.database.toLowerCase()).add(place.schema.toLowerCase());
      }
    }
    // A node that production does not have may stand in a schema that is the same on every target.
    const places = [...job.nodes].flatMap(([id, names]) => (merged.nodes.has(id) ? names : []));
    this.ownSchemas = [
      ...new Map(
        [...places, ...(job.home ? [job.home] : [])]
          .filter((place) => !this.productionSchemas.has(schemaKey(place)))
          .map((place) => [schemaKey(place), place]),
      ).values(),
    ];
    this.ownNames = [...built].flatMap((id) => job.nodes.get(id) ?? []);
  }

  isProductions(name: RelationName): boolean {
    return this.productionNames.has(nameKey(name));
  }

  /** True also of a schema such as `pr_7_audit` beside `pr_7`, and of any in a database that production does not use. */
  ownsSchema(place: Omit<RelationName, 'name'>): boolean {
    const [database, schema] = [place.database.toLowerCase(), place.schema.toLowerCase()];
    return (
      !this.productionSchemas.has(schemaKey(place)) &&
      this.ownSchemas.some(
        (own) =>
          own.database.toLowerCase() === database &&
          (!this.productionDatabases.has(database) ||
            (!isDefaultSchema(schema) && `${schema}_`.startsWith(`${own.schema.toLowerCase()}_`))),
      )
    );
  }

  /** Outside its own schemas, as with a prefix on aliases, the job has only the relations of the nodes that it builds. */
  owns(name: RelationName): boolean {
    if (this.isProductions(name)) return false;
    return (
      this.ownsSchema(name) ||
      DBT_TEMPORARY.test(name.name) ||
      this.ownNames.some((own) => nameKey(own) === nameKey(name))
    );
  }

  /** Whether the address of a file names a schema or a database that only the job has, and so differs from production's. */
  ownsFile(address: string): boolean {
    const wordsOf = (text: string): string =>
      ` ${text
        .toLowerCase()
        .split(/[^\p{L}\p{N}]+/u)
        .join(' ')} `;
    return this.ownSchemas
      .flatMap(({ database, schema }) => [database, schema])
      .some(
        (name) => !this.productionPlaces.has(name.toLowerCase()) && wordsOf(address).includes(wordsOf(name)),
      );
  }
}
