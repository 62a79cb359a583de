import config from './jest.config.js';

// The oracle then plays a third of its histories.
process.env.QUICK_TESTS = '1';

// Every test that starts dbt is under __tests__/e2e/.
export default {
  ...config,
  globalSetup: './__tests__/support/scratch.js',
  testPathIgnorePatterns: ['/__tests__/e2e/'],
};
