import { expect, test } from '@jest/globals';
import type { Setup } from '../../src/dbt/config/setup.js';
import { HeldDbt } from '../../src/dbt/plugin/held-dbt.js';

test('Jinja that may write is not run once its claim is lost', async () => {
  const run = async () => ({ exitCode: 1, output: '' });
  const selection = { select: [], exclude: [] };
  const dbt = await HeldDbt.start({ command: ['dbt'] } as Setup, { selection, isHost: true, run });
  await expect(dbt!.run('', {}, () => {}, AbortSignal.abort())).rejects.toMatchObject({ code: 'cancelled' });
});
