import { writeFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { withTempDir } from '../../src/common/files.js';

test('a write that finds no space says where, and what to do', async () => {
  await expect(withTempDir(async () => writeFileSync('/dev/full', 'text'))).rejects.toMatchObject({
    code: 'disk-full',
    message: expect.stringContaining(process.cwd()),
    fix: expect.stringContaining('TMPDIR'),
  });
});
