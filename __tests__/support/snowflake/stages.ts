import { createHash } from 'node:crypto';
import { splitName } from './names.js';
import { errors } from './results.js';

export interface StageFile {
  size: number;
  md5: string | null;
  modified: Date;
}

/** What an external table has beyond its catalogue entry. */
export interface Registration {
  location: string;
  pattern?: string;
  /** By name from the bucket's root. */
  files: Map<string, StageFile>;
  refreshedOn: Date;
}

export const BUCKET = 's3://lake/';

/** External stages, each on a folder of one bucket. Locations are written `@raw.landing/orders/`. */
export class Stages {
  /** The docs say that REFRESH registers a file overwritten under its name; users report that it does not. */
  refreshSeesOverwrites = true;
  /** Names that Snowflake fails to register. */
  readonly unregistrable = new Set<string>();
  private readonly bucket = new Map<string, StageFile>();
  private readonly folders = new Set<string>();
  private clock = Date.UTC(2026, 0, 1);

  put(location: string, content: string) {
    this.folders.add(pathOf(location).split('/')[0]);
    const md5 = createHash('md5').update(content).digest('hex');
    const file: StageFile = { size: content.length, md5, modified: new Date((this.clock += 1000)) };
    this.bucket.set(pathOf(location), file);
    return file;
  }

  remove(location: string) {
    this.bucket.delete(pathOf(location));
  }

  /** The path is a prefix, and the pattern must match the whole name. */
  list(location: string, pattern = '.*') {
    const prefix = pathOf(location);
    if (!this.folders.has(prefix.split('/')[0])) throw errors.missingObject(location);
    const matcher = new RegExp(`^(?:${pattern})$`);
    return [...this.bucket].filter(([name]) => name.startsWith(prefix) && matcher.test(name));
  }

  register(location: string, pattern?: string, refreshes = true): Registration {
    const registration = { location, pattern, files: new Map(), refreshedOn: new Date(++this.clock) };
    if (refreshes) this.refresh(registration);
    return registration;
  }

  refresh(registration: Registration) {
    const old = this.refreshSeesOverwrites ? undefined : registration.files;
    const files = this.list(registration.location.replace(/\/?$/, '/'), registration.pattern)
      .filter(([name, { size }]) => size > 0 && !this.unregistrable.has(name))
      .map(([name, file]) => [name, old?.get(name) ?? { ...file }] as const);
    Object.assign(registration, { files: new Map(files), refreshedOn: new Date(++this.clock) });
  }
}

function pathOf(location: string) {
  const [stage, ...path] = location.slice(1).split('/');
  return [splitName(stage).at(-1)!.toLowerCase(), path.join('/')].join('/');
}
