import config from './jest.config.js';

// Every test that starts dbt is under __tests__/e2e/.
export default {
  ...config,
  globalSetup: './__tests__/support/scratch.js',
  testPathIgnorePatterns: ['/__tests__/e2e/'],
};
