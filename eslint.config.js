import js from '@eslint/js';
import tseslint from 'typescript-eslint';

const ADAPTER_NAME =
  '/^(snowflake|postgres|redshift|duckdb|bigquery|databricks|spark|sqlserver|synapse|fabric)$/';
const message = 'What differs by warehouse belongs in its Adapter, or in the table of dialects.';
const ADAPTER_NAMES = [
  `Literal[value=${ADAPTER_NAME}]`,
  `Property > Identifier.key[name=${ADAPTER_NAME}]`,
].map((selector) => ({ selector, message }));

const READS_OF_REASONS = [
  'MemberExpression:matches([object.name=reason], [object.property.name=reason])',
  'MemberExpression:matches([object.name=reasons], [object.property.name=reasons]):not([property.name=/^(push|unshift|set|length)$/])',
  'ImportDeclaration[source.value=/reason.js$/][importKind=value] > ImportSpecifier[importKind=value]',
].map((selector) => ({
  selector,
  message: 'A reason is only for people. Give its cause a meaning, and go by the grounds.',
}));

const NODE_GLOBALS = Object.fromEntries(
  [...Object.getOwnPropertyNames(globalThis), 'NodeJS'].map((name) => [name, 'readonly']),
);

export default tseslint.config(
  { ignores: ['dist', '.tools', 'coverage'] },
  js.configs.recommended,
  { rules: { 'no-undef': 'off', eqeqeq: ['error', 'always', { null: 'ignore' }] } },
  {
    files: ['__tests__/**/*.ts', 'bench/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommended],
    // These files are not type-checked, so a missing import would show only when its line ran.
    languageOptions: { globals: NODE_GLOBALS },
    rules: { 'no-undef': 'error' },
  },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/warehouse/**', 'src/parse/sql/dialects.ts'],
    rules: { 'no-restricted-syntax': ['error', ...ADAPTER_NAMES] },
  },
  {
    files: ['src/planner/**/*.ts', 'src/run/**/*.ts'],
    rules: { 'no-restricted-syntax': ['error', ...ADAPTER_NAMES, ...READS_OF_REASONS] },
  },
);
