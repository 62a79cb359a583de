import { messageOf } from '../../common/errors.js';
import { pgRunner } from '../shared/pg-runner.js';
import { type Answer, escapedLiteral, settingOf, type SqlRunner } from '../shared/sql-runner.js';
import type { ReaderContext } from '../warehouse.js';

export const TIME_ZONE_QUERY = "select to_char(current_timestamp, 'YYYY-MM-DD HH24:MI:SS') as local_time";

/** Another job dropped or replaced something while the query ran. dbt tries these again too. */
const TRANSIENT =
  /could not open relation with OID|conflict with concurrent transaction|schema .* does not exist/i;
const RETRIES = 2;

/** Undefined unless the target signs in with a password. `viaDbt` takes over if that is stored in a way that only dbt's driver knows. */
export function redshiftRunner(context: ReaderContext, viaDbt?: SqlRunner): SqlRunner | undefined {
  if (context.unrendered || (settingOf(context, 'method') ?? 'database') !== 'database') return undefined;
  const [sslmode, role, group] = ['sslmode', 'role', 'query_group'].map((key) => settingOf(context, key));
  // dbt checks the certificate in every mode but `disable`, and the host's name only with `verify-full`.
  const tls = sslmode === 'verify-full' ? {} : { checkServerIdentity: (): undefined => undefined };
  let runner = pgRunner(context, {
    defaultPort: 5439,
    // An idle Serverless workgroup takes tens of seconds to resume.
    patienceMs: 1.5 * context.timeoutMs,
    attempts: [sslmode === 'disable' ? false : tls],
    onConnect: [
      // The timeout applies only to later messages, so it cannot be sent together with the query.
      `set statement_timeout = ${Math.ceil(context.timeoutMs)}`,
      ...(role ? [`set role ${role}`] : []),
      ...(group ? [`set query_group to ${escapedLiteral(group)}`] : []),
    ],
  });

  async function run(queries: string[], retriesLeft = RETRIES): Promise<Answer[]> {
    const answers = await runner.run(queries).catch((error: unknown) => {
      // Our driver gives this error when Redshift asks for its own SHA-256 password exchange.
      if (!viaDbt || !/Unknown authenticationOk message type/.test(messageOf(error))) throw error;
      return (runner = viaDbt).run(queries);
    });
    const failed = answers.flatMap((answer, at) =>
      'error' in answer && TRANSIENT.test(answer.error) ? at : [],
    );
    if (failed.length === 0 || retriesLeft === 0) return answers;
    const again = await run(
      queries.filter((_query, at) => failed.includes(at)),
      retriesLeft - 1,
    );
    return answers.map((answer, at) => again[failed.indexOf(at)] ?? answer);
  }

  const runWithHeader = async (queries: string[]): Promise<Answer[]> =>
    (await runner.runWithHeader?.(queries)) ?? [];
  return { run: (queries) => run(queries), runWithHeader, close: () => runner.close() };
}
