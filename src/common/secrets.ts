const secrets = new Set<string>();

/** Shorter values would mask ordinary words and numbers. */
const SHORTEST_SECRET = 4;

/** Registers a value that `redact` hides from then on, each of its lines included. */
export function addSecret(value: string | undefined): void {
  for (const part of value?.split(/\r?\n/) ?? []) {
    if (part.trim().length >= SHORTEST_SECRET) secrets.add(part.trim());
  }
}

/** Every text that leaves the process for a log, a summary or a comment passes through here. */
export function redact(text: string): string {
  const found = [...secrets].filter((secret) => text.includes(secret));
  return found
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
}
