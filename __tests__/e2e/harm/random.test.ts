import { expect, test } from '@jest/globals';
import { playPullRequests } from '../../scenarios/random-pull-requests.js';
import { startPostgres } from '../../support/databases.js';

test('random pull requests leave production, the sources and tables made by hand as they were', async () => {
  const postgres = await startPostgres();
  try {
    const { passed, refused } = await playPullRequests(() => postgres.database(), 1, 3);
    expect(Math.min(passed, refused)).toBeGreaterThan(0);
  } finally {
    await postgres.stop();
  }
});
