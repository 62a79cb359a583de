import js from '@eslint/js';
import tseslint from 'typescript-eslint';

const noActions = { group: ['@actions/*'], message: 'Only action/ and github/ talk to GitHub Actions.' };
const noIo = {
  regex: '^node:(?!crypto$)|common/(process|files)\\.js$',
  message: 'planner/, sql/ and report/ do no I/O.',
};
const folders = 'action cli commands dbt github planner report sql state warehouse'.split(' ');

/** Lets src/<folder> import only from common/ and the folders named. */
function border(folder, allowed, ...patterns) {
  const forbidden = folders.filter((other) => other !== folder && !allowed.includes(other));
  const crossing = {
    regex: `^(\\.\\./)+(${forbidden.join('|')})/`,
    message: 'This crosses a border: see docs/architecture.md.',
  };
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [crossing, ...patterns] }] },
  };
}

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
  border('common', [], noActions),
  border('sql', [], noActions, noIo),
  border('planner', [], noActions, noIo),
  border('report', ['planner'], noActions, noIo),
  border('dbt', ['planner', 'sql'], noActions),
  border('warehouse', ['planner', 'sql'], noActions),
  border('state', ['planner'], noActions),
  border('github', ['planner', 'report']),
  border('commands', ['dbt', 'planner', 'report', 'sql', 'state', 'warehouse'], noActions),
  border('cli', ['commands', 'planner', 'report'], noActions),
  border('action', ['commands', 'github', 'planner', 'report']),
);
