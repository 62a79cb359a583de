/** Snowflake's rules for identifiers and string literals. */
const PART = String.raw`(?:"(?:[^"]|"")+"|[A-Za-z_][\w$]*)`;

/** Sources of regular expressions, each with one capturing group. */
export const NAME = String.raw`(${PART}(?:\.${PART}){0,2})`;
export const LITERAL = String.raw`'((?:[^'\\]|\\.|'')*)'`;

export function splitName(name: string) {
  if (!new RegExp(`^${NAME}$`).test(name)) throw new Error(`Not a valid name: ${name}`);
  return name
    .match(new RegExp(PART, 'g'))!
    .map((part) => (part.startsWith('"') ? part.slice(1, -1).replaceAll('""', '"') : part.toUpperCase()));
}

export function readLiteral(body: string) {
  return body.replace(/\\(.)|''/g, (_match, escaped) => escaped ?? "'");
}

/** The relations that a query names in full or with their schema. */
export function relationsIn(sql: string) {
  const names = [...sql.matchAll(new RegExp(String.raw`\b(?:from|join)\s+${NAME}`, 'gi'))].map(
    (match) => match[1],
  );
  return names.filter((name) => splitName(name).length > 1);
}
