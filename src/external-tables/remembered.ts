import { z } from 'zod';
import { StatewiseError } from '../common/errors.js';
import { hashOf } from '../common/hash.js';
import type { Staged } from './decide.js';
import type { Store } from '../state/stores/store.js';

const MOST_CONFLICTS = 20;

const documentSchema = z.object({
  format: z.literal(1),
  tables: z.record(
    z.string(),
    z.object({
      definition: z.string(),
      created: z.string(),
      mark: z.string().optional(),
      files: z.string().optional(),
    }),
  ),
});

/** What one environment remembers of its external tables, by key: hashes, in a document beside the state. */
export class StagedTables {
  private readonly name: string;

  constructor(
    private readonly store: Store,
    environment: string,
  ) {
    this.name = `${environment}_external_tables`;
  }

  async load(): Promise<Map<string, Staged>> {
    return (await this.read()).tables;
  }

  /** Writes only if one of them differs. */
  async save(changed: Map<string, Staged>): Promise<void> {
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts += 1) {
      const { tables, version } = await this.read();
      if ([...changed].every(([key, staged]) => hashOf(staged) === hashOf(tables.get(key)))) return;
      const content = JSON.stringify({ format: 1, tables: Object.fromEntries([...tables, ...changed]) });
      if ((await this.store.replace(this.name, Buffer.from(content), version)) !== undefined) return;
    }
    throw new StatewiseError(
      'state-unavailable',
      `${this.store.locate(this.name)} changed under each of ${MOST_CONFLICTS} attempts to write it.`,
      'Run fewer jobs at once on this environment.',
    );
  }

  private async read(): Promise<{ tables: Map<string, Staged>; version?: string }> {
    const stored = await this.store.read(this.name);
    if (!stored) return { tables: new Map() };
    try {
      const { tables } = documentSchema.parse(JSON.parse(stored.content.toString()));
      return { tables: new Map(Object.entries(tables)), version: stored.version };
    } catch {
      throw new StatewiseError(
        'state-corrupt',
        `${this.store.locate(this.name)} is damaged, or from a newer Statewise. It was left as it is.`,
        'Upgrade Statewise, or delete it; the external tables then count as staged from their current definitions.',
      );
    }
  }
}
