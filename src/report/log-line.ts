import { redact } from '../common/secrets.js';

/**
 * Makes text safe for a log. GitHub's runner takes a line that starts with `::`, or has `##[` anywhere,
 * for a command, and the CLI runs in workflows too.
 */
export function safeForLog(text: string): string {
  return redact(text)
    .replace(/##(\p{Cf}*)\[/gu, '## $1[')
    .replace(/(^|[\r\n])((?:[^\S\r\n]|\p{Cf}|\u0085)*):(?=\p{Cf}*:)/gu, '$1$2: ');
}
