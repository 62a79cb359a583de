import type { ExternalDecision } from '../model/external-table.js';
import type { Facts } from '../model/facts.js';
import type { BuildGraph } from '../planner/build-graph.js';
import type { Inspection, PreBuildStep } from '../run/context.js';
import { readingOfFiles, stagingWarnings } from './decide.js';
import {
  type ExternalContext,
  type Inspected,
  inspectTables,
  isStale,
  rememberTables,
  tablesOf,
} from './inspect.js';
import { Sync, type Synced } from './sync.js';

/** Compares the external tables that a job reads with their stages, and with `sync` stages the stale ones. */
export class ExternalTablesStep implements PreBuildStep {
  private synced?: Synced;

  constructor(private readonly context: ExternalContext) {}

  async inspect(graph: BuildGraph, facts: Facts): Promise<Inspection> {
    const inspected = await inspectTables(this.context, tablesOf(graph));
    const { mode } = this.context;
    const isReported = mode !== 'off' && inspected.length > 0;
    const warnings = inspected.flatMap((each) =>
      stagingWarnings(each, each.facts, each.staged, mode === 'sync'),
    );
    return {
      facts: this.withRegisteredFiles(graph, facts, inspected),
      externalTables: isReported ? inspected.map((each) => this.decisionOn(each)) : undefined,
      warnings: isReported ? [...warnings, ...(this.synced?.warnings ?? [])] : [],
      remember: () => rememberTables(this.context, inspected),
      work: this.workOn(inspected.filter(isStale)),
    };
  }

  /** A run stages at most once, since new files may keep arriving and it would never get to build. */
  private workOn(stale: Inspected[]): Inspection['work'] {
    const reader = this.context.mode === 'sync' && stale.length > 0 && !this.synced && this.context.reader();
    if (!reader) return undefined;
    return {
      keys: [...new Set(stale.flatMap((table) => [table.relation.key, ...table.inputKeys]))],
      names: stale.map(({ name }) => name),
      run: async (signal) => {
        this.synced = await new Sync(this.context, reader, signal).run(stale);
      },
    };
  }

  private isPending(table: Inspected): boolean {
    return this.context.mode === 'sync' && this.context.dryRun && isStale(table);
  }

  private decisionOn(table: Inspected): ExternalDecision {
    if (this.isPending(table)) return { ...table.decision, status: 'pending' };
    return (!isStale(table) && this.synced?.done.get(table.id)) || table.decision;
  }

  /** Versions each table by its registered files. */
  private withRegisteredFiles(graph: BuildGraph, facts: Facts, inspected: Inspected[]): Facts {
    if (inspected.length === 0) return facts;
    const readings = new Map(facts.readings);
    for (const each of inspected) {
      for (const key of each.inputKeys) {
        const ofQuery = graph.externals.get(key)?.query ? readings.get(key) : undefined;
        const reading = readingOfFiles(each.facts, ofQuery);
        if (reading)
          readings.set(key, this.isPending(each) ? { ...reading, data: 'after staging' } : reading);
      }
    }
    return { ...facts, readings };
  }
}
