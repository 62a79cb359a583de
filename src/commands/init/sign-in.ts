import { asText } from '../../common/records.js';
import { WorkflowSignIn } from '../../warehouse/adapter.js';
import { Target } from '../../warehouse/warehouse.js';
import type { Variable } from './profile-variables.js';

/** The steps that a job needs before dbt can sign in as a target does. */

export interface SignIn {
  needsIdToken: boolean;
  steps: string[][];
  /** What those steps read. */
  variables: Variable[];
  /** The variables that they or the Action set. */
  supplied: string[];
  notes: string[];
}

/** Each of these keys of a target names a file, which a runner does not have. */
const KEY_FILES = ['keyfile', 'private_key_path'];

const CLOUDS = {
  google: {
    uses: 'google-github-actions/auth@v3',
    inputs: { workload_identity_provider: 'GOOGLE_WORKLOAD_IDENTITY_PROVIDER' },
  },
  aws: {
    uses: 'aws-actions/configure-aws-credentials@v5',
    inputs: { 'role-to-assume': 'AWS_ROLE_ARN', 'aws-region': 'AWS_REGION' },
  },
};

/** `written` is the target as the workflow's profile has it. */
export function signInOf(written: Target, needs: WorkflowSignIn): SignIn {
  const { needsIdToken = false, cloud, supplied = [], notes = [] } = needs;
  const signIn: SignIn = {
    needsIdToken,
    steps: [],
    variables: [],
    supplied: [...supplied],
    notes: [...notes],
  };
  if (cloud) {
    const inputs = Object.entries(CLOUDS[cloud].inputs);
    const given = inputs.map(([input, name]) => `  ${input}: \${{ vars.${name} }}`);
    signIn.steps.push([`uses: ${CLOUDS[cloud].uses}`, 'with:', ...given]);
    signIn.variables.push(...inputs.map(([, name]) => ({ name, secret: false })));
  }
  if (cloud === 'aws')
    signIn.notes.push(
      "AWS's credentials last an hour. For longer builds, add role-duration-seconds to that step.",
    );
  for (const key of KEY_FILES.filter((each) => written[each])) {
    const name = /^\{\{\s*env_var\(\s*['"](\w+)['"][^{]*\}\}$/.exec(asText(written[key]) ?? '')?.[1];
    if (!name) {
      signIn.notes.push(
        `A runner does not have the file that ${key} names. Take that path from env_var, and run init again.`,
      );
      continue;
    }
    const file = `$RUNNER_TEMP/${name}`;
    signIn.steps.push([
      `name: Write the file of ${name}`,
      `run: printenv CONTENTS > "${file}" && echo "${name}=${file}" >> "$GITHUB_ENV"`,
      'env:',
      `  CONTENTS: \${{ secrets.${name}_CONTENTS }}`,
    ]);
    signIn.variables.push({ name: `${name}_CONTENTS`, secret: true });
    signIn.supplied.push(name);
  }
  return signIn;
}
