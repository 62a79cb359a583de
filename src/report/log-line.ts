import { forLog, forPublic, takeWithheld } from '../common/public-text.js';

/**
 * Makes text safe for a log. GitHub's runner takes a line that starts with `::`, or has `##[` anywhere,
 * for a command, and the CLI runs in workflows too.
 */
export function safeForLog(text: string): string {
  return forLog(text)
    .replace(/##(\p{Cf}*)\[/gu, '## $1[')
    .replace(/(^|[\r\n])((?:[^\S\r\n]|\p{Cf}|\u0085)*):(?=\p{Cf}*:)/gu, '$1$2: ');
}

/** An annotation is shown beside the pull request, and not only in the log. */
export function safeForAnnotation(text: string): string {
  return safeForLog(forPublic(text));
}

const MOST_WITHHELD = 20;

/** The texts that a comment, a summary or a JSON document left to the log. */
export function withheldLines(): string[] {
  return takeWithheld()
    .slice(0, MOST_WITHHELD)
    .map((text) => `Only this log shows: ${text}`);
}
