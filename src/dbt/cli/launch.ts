import { shipped } from '../../common/shipped.js';
import { type Installation, scriptOfDbt } from '../config/installation.js';

/** The program that starts dbt, and its first arguments. A wrapper of any kind is started as it is. */
export function launchCommand(setup: Installation): Installation['command'] {
  const found = scriptOfDbt(setup);
  return found ? [found.python, shipped('programs', 'launch_dbt.py'), found.script] : setup.command;
}

/** How long plain dbt would have taken for a start that took us `seconds`. docs/rules.md gives the method. */
export function plainStartSeconds(setup: Installation, seconds: number): number {
  return seconds + (scriptOfDbt(setup) ? Math.min(1, seconds * 0.3) : 0);
}

/** The variables of every dbt that we start. */
export function launchEnv(): NodeJS.ProcessEnv {
  return {
    // Python otherwise orders a Jinja set() differently in each process.
    PYTHONHASHSEED: '0',
    ...process.env,
    // It must not start a Statewise of its own.
    STATEWISE: 'off',
    PYTHONUNBUFFERED: '1',
    PYTHONIOENCODING: 'utf-8',
  };
}
