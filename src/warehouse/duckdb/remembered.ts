/** While a DuckDB file has not changed, neither have the hashes of its tables, so they are kept on this machine. */

import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { cacheDir, readText, writeWhole } from '../../common/files.js';
import { hashOf, hexOf } from '../../common/hash.js';
import type { Answer } from '../shared/sql-runner.js';
import { answerSchema } from './python-process.js';

/** The file starts with three headers, in which DuckDB counts its checkpoints. */
const HEADER_BYTES = 3 * 4096;

const rememberedSchema = z.object({ version: z.string(), answers: z.record(z.string(), answerSchema) });

/**
 * A commit goes either to the write-ahead log or, by a checkpoint, to the file. Undefined while there is
 * such a log, or no file to read. The times show a file that was swapped or restored.
 */
async function versionOfFile(path: string): Promise<string | undefined> {
  const file = await open(path).catch(() => undefined);
  if (!file) return undefined;
  try {
    const { buffer } = await file.read(Buffer.alloc(HEADER_BYTES), 0, HEADER_BYTES, 0);
    const { ino, size, mtimeNs, ctimeNs } = await file.stat({ bigint: true });
    if (existsSync(`${path}.wal`)) return undefined;
    return hashOf(buffer.toString('base64'), [ino, size, mtimeNs, ctimeNs].join());
  } catch {
    return undefined;
  } finally {
    await file.close();
  }
}

async function versionOf(paths: string[], engine: string): Promise<string | undefined> {
  const versions = await Promise.all(paths.map(versionOfFile));
  return versions.includes(undefined) ? undefined : hashOf(engine, versions);
}

function readCache(cachePath: string, version: string | undefined): Record<string, Answer> {
  try {
    const remembered = rememberedSchema.parse(JSON.parse(readText(cachePath) ?? ''));
    return remembered.version === version ? remembered.answers : {};
  } catch {
    return {};
  }
}

/** Runs those of the queries that have not been answered for these very files, by this version of DuckDB (`engine`). */
export async function runUnlessRemembered(
  paths: string[],
  engine: string,
  queries: string[],
  run: (queries: string[]) => Promise<Answer[]>,
): Promise<Answer[]> {
  const cachePath = join(cacheDir(), `duckdb-${hexOf(paths.join())}.json`);
  const version = await versionOf(paths, engine);
  const known = readCache(cachePath, version);
  const asked = queries.filter((query) => !known[hashOf(query)]);
  const answers = await run(asked);
  const fresh = asked.map((query, index) => [hashOf(query), answers[index]] as const);
  // Another process may have written before the queries got the lock.
  if (version && asked.length > 0 && version === (await versionOf(paths, engine))) {
    const kept = Object.fromEntries(fresh.filter(([, answer]) => answer && 'rows' in answer));
    try {
      writeWhole(cachePath, JSON.stringify({ version, answers: { ...known, ...kept } }));
    } catch {
      // A cache that cannot be written only costs time.
    }
  }
  const all = { ...known, ...Object.fromEntries(fresh) };
  return queries.map((query) => all[hashOf(query)] ?? { error: 'no answer' });
}
