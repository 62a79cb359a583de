import { closeSync, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { hashOf } from '../../common/hash.js';
import { memoized } from '../../common/memoize.js';
import { runProcess } from '../../common/process.js';

/** How dbt is started. */
export interface Installation {
  command: [program: string, ...args: string[]];
}

export type InFolder = Installation & { workDir: string };

/** The file that the `dbt` option starts. */
function findProgram({ command: [program] }: Installation): string | undefined {
  const dirs = isAbsolute(program) ? [''] : (process.env.PATH ?? '').split(delimiter);
  const candidates = dirs.flatMap((dir) => [join(dir, program), join(dir, `${program}.exe`)]);
  return candidates.find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

export function isInstalled(setup: Installation): boolean {
  return findProgram(setup) !== undefined;
}

function firstKilobyteOf(path: string): string {
  const head = Buffer.alloc(1024);
  const file = openSync(path, 'r');
  try {
    return head.toString('utf8', 0, readSync(file, head));
  } finally {
    closeSync(file);
  }
}

/** The file behind a plain `dbt` executable. Undefined for a command such as `uv run dbt`. */
function findScript(setup: Installation): string | undefined {
  const program = setup.command.length === 1 ? findProgram(setup) : undefined;
  return program && realpathSync(program);
}

/** False for a binary, which dbt 2 may be, and for a command such as `uv run dbt`. */
export function isScript(setup: Installation): boolean {
  const script = findScript(setup);
  // On Windows, pip puts a script into an .exe.
  return script !== undefined && (script.endsWith('.exe') || firstKilobyteOf(script).startsWith('#!'));
}

/** Whether it is an installer's own script, which runs the dbt of its Python. A wrapper may start any other. */
export function isInstallersScript(setup: Installation): boolean {
  const script = findScript(setup);
  const head = script === undefined ? '' : firstKilobyteOf(script);
  return (
    Boolean(script?.endsWith('.exe')) ||
    /^from dbt\.cli\.main import cli\n(?:.*\n){1,5}\s*sys\.exit\(cli\(\)\)\s*$/m.test(head)
  );
}

/** How pip and uv begin the `dbt` script: nothing runs before dbt is imported. */
const PLAIN_SCRIPT =
  /^#!(\/\S*\/python[\d.]*)\n(?:#.*\n|import (?:re|sys)\n)*from dbt\.cli\.main import cli\n/;

/** Undefined unless the `dbt` option starts that very script. */
export function scriptOfDbt(setup: Installation): { script: string; python: string } | undefined {
  const script = findScript(setup);
  const python = script && PLAIN_SCRIPT.exec(firstKilobyteOf(script))?.[1];
  return script && python ? { script, python } : undefined;
}

/** The Python behind a plain `dbt` executable. */
export function findPython(setup: Installation): string | undefined {
  const script = findScript(setup);
  if (!script) return undefined;
  const interpreter = /^#![ \t]*(\S+)/.exec(firstKilobyteOf(script))?.[1];
  if (interpreter && basename(interpreter).startsWith('python')) return interpreter;
  // pip writes a shell launcher where the path has spaces, and an .exe on Windows.
  return ['python', 'python.exe'].map((name) => join(dirname(script), name)).find((path) => existsSync(path));
}

const PRINT_SITE = 'import sysconfig; print(sysconfig.get_path("purelib"))';

/** The libraries that a Python model may import and still be reused, by the names of their modules and their distributions. */
const LIBRARIES: Record<string, string> = {
  ...Object.fromEntries(
    'numpy pandas polars pyarrow scipy statsmodels xgboost lightgbm prophet holidays pytz'
      .split(' ')
      .map((name) => [name, name]),
  ),
  sklearn: 'scikit_learn',
  dateutil: 'python_dateutil',
};

function distributionsIn(site: string): string[] {
  return existsSync(site)
    ? readdirSync(site)
        .filter((name) => /\.(dist|egg)-info$/i.test(name))
        .sort()
    : [];
}

const isOfDbt = (name: string): boolean => /^dbt/i.test(name);

/** The folders that pip keeps for the packages beside dbt's Python, such as `dbt_core-1.12.0.dist-info`. */
const distributionsBeside = memoized((python: string): readonly string[] => {
  const lib = join(python, '../../lib');
  return (existsSync(lib) ? readdirSync(lib) : []).flatMap((name) =>
    distributionsIn(join(lib, name, 'site-packages')),
  );
});

/** Those of dbt and its adapters. */
export async function installedDistributions(setup: InFolder): Promise<string[]> {
  const python = findPython(setup);
  if (!python) return [];
  const found = distributionsBeside(python).filter(isOfDbt);
  if (found.length > 0) return found;
  const asked = await runProcess(python, ['-c', PRINT_SITE], { cwd: setup.workDir }).catch(() => undefined);
  return distributionsIn(asked?.stdout.toString().trim() ?? '').filter(isOfDbt);
}

/** Those of the libraries with these modules. */
export function installedLibraries(setup: Installation, modules = Object.keys(LIBRARIES)): string[] {
  const [python, names] = [findPython(setup), modules.map((name) => LIBRARIES[name])];
  return python
    ? distributionsBeside(python).filter((each) => names.includes(each.split('-')[0]?.toLowerCase()))
    : [];
}

/** Changes with the version of dbt, an adapter or a library of Python models, and is found without starting dbt. Undefined when dbt is not installed. */
export async function installedVersions(setup: InFolder): Promise<string | undefined> {
  const program = findProgram(setup);
  if (!program) return undefined;
  // A command such as `uv run dbt` is known by its lock file, which counts as a requirement file.
  if (setup.command.length > 1) return hashOf(setup.command.slice(1));
  // These libraries do not shape the SQL, and are released often.
  const found = (await installedDistributions(setup)).filter(
    (name) => !/^dbt_(protos|extractor|semantic)/.test(name),
  );
  return hashOf(found.length > 0 ? found : statSync(program).size, installedLibraries(setup));
}
