import { expect, test } from '@jest/globals';
import { isNamedAfter } from '../../src/model/environment.js';

test("only a name that says so counts as a pull request's own", () => {
  const own = ['pr_2', 'PR2', 'dbt_ci_2', 'pull_request_2', 'pr_2_dbt_test__audit'];
  const others = ['prod_2', 'prod_v2', 'pricing_2', 'pci_2', 'pr_21', 'pr_12', '["prod","dw2"]'];
  expect([...own, ...others].filter((name) => isNamedAfter('ci-pr-2', name))).toEqual(own);
});
