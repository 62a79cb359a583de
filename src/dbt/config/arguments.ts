/** Splits the arguments after `--` into dbt's flags and their values. */

const SHORT_FLAGS: Record<string, string> = {
  ...{ s: 'select', m: 'select', t: 'target', f: 'full-refresh', x: 'fail-fast', d: 'debug', q: 'quiet' },
  ...{ r: 'record-timing-info', h: 'help', v: 'version', V: 'version' },
};

interface Flag {
  /** Without dashes. */
  name: string;
  /** The flag and its values, as they were written. */
  args: string[];
  values: string[];
}

export function parseFlags(args: string[]): Flag[] {
  const flags: Flag[] = [];
  for (const arg of args) {
    const [, name, value] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    // In `-xs orders`, the letters are flags up to the first that takes a value.
    const letters = /^-([dqxfhvV]*[a-zA-Z]?)/.exec(arg)?.[1];
    if (name) flags.push({ name, args: [arg], values: value === undefined ? [] : [value] });
    else if (letters)
      for (const letter of letters)
        flags.push({ name: SHORT_FLAGS[letter] ?? letter, args: [`-${letter}`], values: [] });
    else for (const list of [flags.at(-1)?.args, flags.at(-1)?.values]) list?.push(arg);
  }
  return flags;
}
