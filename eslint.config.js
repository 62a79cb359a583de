import js from '@eslint/js';
import tseslint from 'typescript-eslint';

const ADAPTER_NAME =
  '/^(snowflake|postgres|redshift|duckdb|bigquery|databricks|spark|sqlserver|synapse|fabric)$/';
const message = 'What differs by warehouse belongs in its Adapter, or in the table of dialects.';

export default tseslint.config(
  { ignores: ['dist', '.tools', 'coverage'] },
  js.configs.recommended,
  { rules: { 'no-undef': 'off', eqeqeq: ['error', 'always', { null: 'ignore' }] } },
  {
    files: ['__tests__/**/*.ts', 'bench/**/*.ts', 'scripts/**/*.ts'],
    extends: [tseslint.configs.recommended],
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
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: `Literal[value=${ADAPTER_NAME}]`, message },
        { selector: `Property > Identifier.key[name=${ADAPTER_NAME}]`, message },
      ],
    },
  },
);
