import { LineCounter, parseDocument, type Tags } from 'yaml';
import { type ErrorCode, messageOf, StatewiseError } from '../../common/errors.js';
import { readText } from '../../common/files.js';

/** PyYAML, which dbt uses, reads YAML 1.1 but leaves `y` and `n` as text. Dates stay text here too. */
function likePyYaml(tags: Tags): Tags {
  return tags.flatMap((tag): Tags => {
    if (typeof tag === 'string' || tag.collection) return [tag];
    if (tag.tag.endsWith(':timestamp')) return [];
    if (!tag.tag.endsWith(':bool')) return [tag];
    const test = tag.test?.test('true')
      ? /^(?:[Yy]es|YES|[Tt]rue|TRUE|[Oo]n|ON)$/
      : /^(?:[Nn]o|NO|[Ff]alse|FALSE|[Oo]ff|OFF)$/;
    return [{ ...tag, test }];
  });
}

/** An error names the line but never quotes it, since it may hold a password. */
export function parseDbtYaml(text: string, source: string, code: ErrorCode): unknown {
  const lineCounter = new LineCounter();
  const options = {
    version: '1.1',
    customTags: likePyYaml,
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  } as const;
  const document = parseDocument(text.replace(/\r\n?/g, '\n'), options);
  const [error] = document.errors;
  const fix = 'Correct the YAML there, indenting with plain spaces.';
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    const cause = error.code.toLowerCase().replaceAll('_', ' ');
    throw new StatewiseError(code, `${source}, line ${line}, is not valid YAML (${cause}).`, fix);
  }
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (unresolved) {
    throw new StatewiseError(code, `${source} is not valid YAML: ${messageOf(unresolved)}`, fix);
  }
}

/** Undefined when there is no such file, and null when it is empty. */
export function readDbtYaml(path: string, code: ErrorCode): unknown {
  const text = readText(path, code);
  return text === undefined ? undefined : parseDbtYaml(text, path, code);
}
