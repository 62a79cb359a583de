import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface StoredComment {
  id: number;
  body: string;
  user: { login: string };
}

export const BOT = 'github-actions[bot]';

/** Stands in for the few calls of GitHub's API that a comment takes, with a workflow's token. */
export async function startGitHub() {
  const github = {
    url: '',
    comments: [] as StoredComment[],
    closed: [] as number[],
    /** The writes that it accepted. */
    writes: [] as string[],
    refusal: undefined as { status: number; message: string; headers?: Record<string, string> } | undefined,
    add: (login: string, body: string) =>
      github.comments.push({ id: github.comments.length + 1, body, user: { login } }),
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer(async (request, response) => {
    const url = new URL(request.url!, github.url);
    const route = `${request.method} ${url.pathname}`;
    const { body } = JSON.parse((await text(request)) || '{}');
    const answer = (status: number, json: unknown, headers = {}) =>
      void response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(json));
    if (request.headers.authorization !== 'token marked-github-token')
      return answer(401, { message: 'Bad credentials' });
    if (github.refusal)
      return answer(github.refusal.status, { message: github.refusal.message }, github.refusal.headers);
    if (route === 'GET /user') return answer(403, { message: 'Resource not accessible by integration' });
    const pull = Number(/^GET \/repos\/acme\/shop\/pulls\/(\d+)$/.exec(route)?.[1]);
    if (pull) return answer(200, { state: github.closed.includes(pull) ? 'closed' : 'open' });
    if (route === 'POST /graphql') return answer(200, { data: { viewer: { login: BOT } } });
    if (route === 'GET /repos/acme/shop/issues/7/comments') {
      const [page, size] = [
        Number(url.searchParams.get('page') ?? 1),
        Math.min(100, Number(url.searchParams.get('per_page') ?? 30)),
      ];
      url.searchParams.set('page', String(page + 1));
      return answer(
        200,
        github.comments.slice((page - 1) * size, page * size),
        page * size < github.comments.length ? { link: `<${url}>; rel="next"` } : {},
      );
    }
    if (body?.length > 65_536) return answer(422, { message: 'Body is too long' });
    const edited = github.comments.find(({ id }) => route === `PATCH /repos/acme/shop/issues/comments/${id}`);
    if (edited) edited.body = body;
    else if (route === 'POST /repos/acme/shop/issues/7/comments') github.add(BOT, body);
    else return answer(404, { message: 'Not Found' });
    github.writes.push(request.method!);
    answer(edited ? 200 : 201, edited ?? github.comments.at(-1));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  github.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return github;
}

export type GitHub = Awaited<ReturnType<typeof startGitHub>>;
