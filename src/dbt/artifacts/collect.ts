import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '../../common/files.js';
import { hashText } from '../../common/hash.js';
import type { Project } from '../../model/project.js';
import { withCodeOfManifest } from './code-of-manifest.js';
import { buildsAnything, readRunResults, type RunResults, startOf, withoutTexts } from './results.js';

/** No dbt command that reaches a warehouse takes less time than this. If one is missed, its nodes count as not built. */
const POLL_MS = 100;

function manifestBeside(runResults: string): string {
  return join(runResults, '../manifest.json');
}

/** Keeps the outcome in each `run_results.json`, which every dbt command overwrites. */
export class ResultsCollector {
  private readonly source: string;
  private readonly copies: string;
  private readonly project: Project;
  /** By the ids of a command and a node: the SQL for `Outcome.query`. It may hold a secret, so no copy has it. */
  private readonly queries = new Map<string, string>();
  private seen?: string;
  private lacksCode = false;

  constructor({ targetPath, project }: { targetPath: string; project: Project }, dir: string) {
    this.project = project;
    this.source = join(targetPath, 'run_results.json');
    this.copies = join(dir, 'results');
  }

  /** Collects until the returned function is called. */
  watch(): () => void {
    const timer = setInterval(() => this.collect(), POLL_MS);
    return () => clearInterval(timer);
  }

  collect(): void {
    try {
      const { mtimeMs, size } = statSync(this.source);
      // dbt 2 writes the manifest after the results.
      const manifest = this.lacksCode && statSync(manifestBeside(this.source), { throwIfNoEntry: false });
      const version = `${mtimeMs} ${size} ${manifest && `${manifest.mtimeMs} ${manifest.size}`}`;
      if (this.seen === version) return;
      this.seen = version;
      this.add(this.source);
    } catch {
      // There is none yet, or dbt is half way through writing it.
    }
  }

  add(path: string): void {
    const { run, lacksCode } = withCodeOfManifest(readRunResults(path), manifestBeside(path), this.project);
    const copy = join(this.copies, `${hashText(run.metadata.invocation_id)}.json`);
    this.lacksCode = lacksCode;
    const asked = new Set(this.project.nodes.flatMap(({ id, loading }) => (loading ? id : [])));
    for (const { unique_id: id, compiled_code: sql } of run.results)
      if (sql && asked.has(id)) this.queries.set(`${run.metadata.invocation_id} ${id}`, sql);
    // A copy that has the code is kept, since a later command may have overwritten the manifest that it came from.
    if (!lacksCode || !existsSync(copy)) writeWhole(copy, JSON.stringify(withoutTexts(run, this.project)));
  }

  /** The commands that built or tested anything, oldest first. */
  runs(): RunResults[] {
    const files = existsSync(this.copies)
      ? readdirSync(this.copies).filter((name) => name.endsWith('.json'))
      : [];
    const runs = files.map((name) => readRunResults(join(this.copies, name))).filter(buildsAnything);
    for (const { metadata, results } of runs)
      for (const result of results)
        result.compiled_code = this.queries.get(`${metadata.invocation_id} ${result.unique_id}`);
    return runs.sort((a, b) => startOf(a) - startOf(b));
  }
}
