/** The files in a stage, those that an external table has registered, and how the two differ. */
import * as z from 'zod';
import { hashText } from '../../../common/hash.js';
import type { FileChange, Staging } from '../../../model/external-table.js';
import type { RelationName } from '../../../model/facts.js';
import { escapedLiteral, quote } from '../../shared/sql-runner.js';
import type { Session } from '../connection/session.js';
import { fullName } from '../names.js';

export interface StoredFile {
  /** From the root of the bucket or container. */
  name: string;
  size: number;
  /** Epoch seconds. */
  modified: number;
  md5?: string;
  etag?: string;
}

const checksum = z
  .string()
  .nullish()
  .transform((text) => text?.replaceAll('"', '').toLowerCase() || undefined);
const seconds = z.coerce.date().transform((time) => Math.floor(time.getTime() / 1000));
const listedRow = z.object({
  name: z.string(),
  size: z.coerce.number(),
  md5: checksum,
  last_modified: seconds,
});
const registeredRow = z.object({
  FILE_NAME: z.string(),
  FILE_SIZE: z.coerce.number(),
  LAST_MODIFIED: seconds,
  MD5: checksum,
  ETAG: checksum,
});

const BUCKET = /^(?:azure:\/\/[^/]+\/[^/]+|\w+:\/\/[^/]+)?\/?/;
const LITERAL_BODY = /^(?:[^'\\]|\\.|'')*$/s;

function unquoted(location: string): string {
  return location.trim().replace(/^'(.*)'$/s, '$1');
}

export async function listStage(session: Session, { location, pattern }: Staging): Promise<StoredFile[]> {
  // The package puts the pattern between quotes as it is, so its backslashes must be read the same way here.
  if (!LITERAL_BODY.test(pattern ?? '')) throw new Error('its pattern has an unescaped quote');
  const rows = await session.run(
    `list ${escapedLiteral(unquoted(location))}${pattern ? ` pattern = '${pattern}'` : ''}`,
  );
  return rows
    .map((row) => listedRow.parse(row))
    .map(({ name, size, md5, last_modified: modified }) => ({
      name: name.replace(BUCKET, ''),
      size,
      modified,
      md5,
    }));
}

/** This query is assumed to need a running warehouse. */
export async function listRegistered(session: Session, table: RelationName): Promise<StoredFile[]> {
  const files = `${quote(table.database)}.information_schema.external_table_files(table_name => ${escapedLiteral(fullName(table))})`;
  const rows = await session.run(
    `select file_name, file_size, last_modified, md5, etag from table(${files})`,
  );
  return rows
    .map((row) => registeredRow.parse(row))
    .map((row) => ({
      name: row.FILE_NAME.replace(BUCKET, ''),
      size: row.FILE_SIZE,
      modified: row.LAST_MODIFIED,
      md5: row.MD5,
      etag: row.ETAG,
    }));
}

function versionOf({ size, modified, md5, etag }: StoredFile): string {
  return [size, modified, md5, etag].join();
}

export function hashFiles(files: StoredFile[]): string {
  return hashText(
    files
      .map((file) => `${file.name}\0${versionOf(file)}`)
      .sort()
      .join('\n'),
  );
}

/** LIST's `md5` is the ETag on S3, and is absent for some encrypted files. */
function isSame(staged: StoredFile, registered: StoredFile): boolean {
  if (staged.size !== registered.size || staged.modified !== registered.modified) return false;
  return !staged.md5 || !registered.md5 || [registered.md5, registered.etag].includes(staged.md5);
}

export function compareFiles(staged: StoredFile[], registered: StoredFile[], location: string): FileChange[] {
  // LIST takes `@stage/orders` as a prefix, and so finds `orders_old/` too. The table may take it as a folder.
  const path = /\/.*[^/]$/s.exec(unquoted(location))?.[0];
  const isOutsideFolder = ({ name }: StoredFile): boolean =>
    path !== undefined && !`/${name}/`.includes(`${path}/`);
  const isFolder = !registered.some(isOutsideFolder);
  const left = new Map(registered.map((file) => [file.name, file]));
  const changes: FileChange[] = [];
  for (const file of staged) {
    const known = left.get(file.name);
    left.delete(file.name);
    // Folder markers and other empty files hold no rows, and need not be registered.
    if (known ? isSame(file, known) : file.size === 0 || (isFolder && isOutsideFolder(file))) continue;
    changes.push({ name: file.name, change: known ? 'changed' : 'added', version: versionOf(file) });
  }
  for (const name of left.keys()) changes.push({ name, change: 'removed', version: '' });
  return changes;
}
