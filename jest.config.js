export default {
  roots: ['__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  setupFiles: ['./__tests__/support/offline.js'],
  globalSetup: './__tests__/support/warm-dbt.js',
  testSequencer: './__tests__/support/slowest-first.js',
  // One more than a small runner has cores, since many tests wait for a clock or a server.
  maxWorkers: 3,
  // A guard against hangs, not a measure of speed.
  testTimeout: 600_000,
};
