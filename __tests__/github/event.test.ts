import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { findBase } from '../../src/github/event.js';
import { scratchDir } from '../support/programs.js';

test("a project-dir that does not exist gets the event's base, so that the error names the missing project", async () => {
  const proposal = { tag: 'pr-7', untrusted: false, baseSha: 'base', headSha: 'head' };
  expect(await findBase(proposal, join(scratchDir(), 'missing'), undefined)).toBe('base');
});
