/** A test keeps it equal to the version in package.json. */
export const VERSION = '1.1.0';

/** A place in the manual: an address in a workflow, where the Action's repository is known, or else a path in it. */
export function manualLink(page: string, anchor: string): string {
  const {
    GITHUB_SERVER_URL: server,
    GITHUB_ACTION_REPOSITORY: repository,
    GITHUB_ACTION_REF: ref,
  } = process.env;
  const path = `docs/${page}.md#${anchor}`;
  return server && repository && ref ? `${server}/${repository}/blob/${ref}/${path}` : path;
}
