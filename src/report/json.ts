import { redact } from '../common/secrets.js';
import type { Decision, Plan } from '../model/plan.js';

/** The id of a file or an expression is its SQL, which may hold a secret. */
function publicCause(cause: string | undefined): string | undefined {
  return cause === undefined || /^(model|seed|snapshot|source|test|function)\./.test(cause)
    ? cause
    : redact(cause);
}

function publicDecision(decision: Decision): Decision {
  const reasons = decision.reasons.map((reason) => ({
    ...reason,
    cause: publicCause(reason.cause),
    message: redact(reason.message),
  }));
  return { ...decision, reasons };
}

/** The plan as it leaves the process. */
export function publicPlan(plan: Plan): Plan {
  return {
    ...plan,
    decisions: plan.decisions.map(publicDecision),
    dueAnyway: plan.dueAnyway?.map(publicDecision),
    warnings: plan.warnings.map((warning) => ({ ...warning, message: redact(warning.message) })),
  };
}
