import { statSync } from 'node:fs';
import type * as z from 'zod';
import { messageOf, StatewiseError } from '../../common/errors.js';
import { readText } from '../../common/files.js';

/** Real manifests reach about 150 MB; V8 cannot hold a string past 512 MB. */
export const LARGEST_ARTIFACT_BYTES = 500 * 2 ** 20;

const FIX = 'Have dbt write it again, and check that the path is right.';

export function readJson(path: string): unknown {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) throw new StatewiseError('bad-artifact', `${path} does not exist.`, FIX);
  if (size > LARGEST_ARTIFACT_BYTES) {
    const message = `${path} has ${Math.round(size / 2 ** 20)} MiB; the limit is ${LARGEST_ARTIFACT_BYTES / 2 ** 20} MiB.`;
    throw new StatewiseError(
      'bad-artifact',
      message,
      'Split the project, or disable packages that it does not use.',
    );
  }
  try {
    return JSON.parse(readText(path) ?? '');
  } catch (error) {
    // A syntax error's own message quotes the file.
    const cause = error instanceof SyntaxError ? 'it is not complete JSON' : messageOf(error);
    throw new StatewiseError('bad-artifact', `${path} cannot be read: ${cause}.`, FIX);
  }
}

export function validate<T>(schema: z.ZodType<T>, json: unknown, path: string, what: string): T {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = issue?.path.join('.') || 'top level';
  throw new StatewiseError('bad-artifact', `${path} is not ${what} (${where}: ${issue?.message}).`, FIX);
}
