import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** A test keeps it equal to the version in package.json. */
export const VERSION = '2.0.0';

/** A place in the manual: on GitHub where the Action's repository is known, or else in the copy that is installed. */
export function manualLink(page: string, anchor: string): string {
  const {
    GITHUB_SERVER_URL: server,
    GITHUB_ACTION_REPOSITORY: repository,
    GITHUB_ACTION_REF: ref,
    STATEWISE_SOURCE_URL: fetched,
  } = process.env;
  const path = `docs/${page}.md#${anchor}`;
  const source = server && repository && ref ? `${server}/${repository}/blob/${ref}` : fetched;
  // Each program is two folders below the package's top, and npm starts the CLI through a link.
  return source
    ? `${source}/${path}`
    : new URL(`../../${path}`, pathToFileURL(realpathSync(process.argv[1] ?? '.'))).href;
}
