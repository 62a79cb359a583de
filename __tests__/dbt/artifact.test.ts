import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { LARGEST_ARTIFACT_BYTES } from '../../src/dbt/artifacts/artifact.js';
import { readManifest } from '../../src/dbt/artifacts/manifest.js';
import { scratchDir } from '../support/programs.js';

test('a manifest past the limit is refused by its size, unread', () => {
  const path = join(scratchDir(), 'manifest.json');
  writeFileSync(path, '');
  truncateSync(path, 2 * LARGEST_ARTIFACT_BYTES);
  expect(() => readManifest(path)).toThrow(`${path} has 1000 MiB; the limit is 500 MiB.`);
});
