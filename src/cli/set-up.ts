import { doctor } from '../commands/doctor.js';
import { init, PLACEHOLDER_ACTION } from '../commands/init/index.js';
import type { Options } from '../job/options.js';
import { publicDiagnosis, renderDiagnosis } from '../report/doctor.js';
import type { Flags } from './run.js';
import type { Terminal } from './terminal.js';

export async function runInit(options: Options, flags: Flags, terminal: Terminal): Promise<void> {
  const { target, branch, files, variables, notes } = await init(options, flags.action ?? PLACEHOLDER_ACTION);
  const commands = variables.map(({ name, secret }) => `  gh ${secret ? 'secret' : 'variable'} set ${name}`);
  terminal.print(
    [
      ...[...files].map(([path, written]) =>
        written
          ? `Wrote ${path}`
          : `Kept ${path}, which exists already. To write it anew, delete it and run init again.`,
      ),
      '',
      commands.length > 0
        ? "Set these in the repository's settings, or with:"
        : `Target ${target} needs no secrets.`,
      ...commands,
      ...notes.flatMap((note) => ['', note]),
      '',
      `Then commit, and push to ${branch}. Workflows keep their own state: their first run builds everything, and later ones reuse.`,
    ].join('\n'),
  );
}

export async function runDoctor(options: Options, flags: Flags, terminal: Terminal): Promise<number> {
  const diagnosis = await doctor(options, terminal.host);
  if (flags.json) terminal.json(publicDiagnosis(diagnosis));
  else terminal.print(renderDiagnosis(diagnosis, terminal.layout));
  return diagnosis.checks.every(({ status }) => status === 'ok') ? 0 : 2;
}
