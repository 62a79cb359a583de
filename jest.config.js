export default {
  roots: ['__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  setupFiles: ['./__tests__/support/offline.js'],
  globalSetup: './__tests__/support/warm-dbt.js',
  testSequencer: './__tests__/support/slowest-first.js',
  maxWorkers: 2,
  // A guard against hangs, not a measure of speed.
  testTimeout: 600_000,
};
