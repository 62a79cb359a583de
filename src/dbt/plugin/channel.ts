/** The channel over which the plugin in python/dbt_statewise reports, and waits for an answer: one line of JSON each way. */

import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { messageOf } from '../../common/errors.js';
import { shipped } from '../../common/shipped.js';

/** A socket's path may have about 100 bytes. */
const LONGEST_FOLDER = 70;

export interface Channel {
  /** The variables with which dbt loads the plugin. */
  env: NodeJS.ProcessEnv;
  /** A folder that lasts as long as the channel. */
  dir: string;
  close(): void;
}

export async function openChannel<Message>(
  answer: (message: Message) => object | Promise<object>,
): Promise<Channel> {
  const reply = async (socket: Socket): Promise<object> => {
    const [line] = (await once(createInterface({ input: socket }), 'line')) as [string];
    return answer(JSON.parse(line) as Message);
  };
  const server = createServer((socket) => {
    // dbt may be killed while it waits for an answer.
    socket.on('error', () => {});
    void reply(socket)
      .catch((error: unknown) => ({ do: 'refuse', message: messageOf(error) }))
      .then((value) => socket.end(`${JSON.stringify(value)}\n`));
  });
  // Only this user can enter a folder that `mkdtemp` makes.
  const dir = mkdtempSync(
    join(Buffer.byteLength(tmpdir()) > LONGEST_FOLDER ? '/tmp' : tmpdir(), 'statewise-'),
  );
  const address = join(dir, 'channel');
  await once(server.listen(address), 'listening');
  return {
    env: {
      STATEWISE_CHANNEL: address,
      PYTHONPATH: [shipped('python'), process.env.PYTHONPATH].filter(Boolean).join(delimiter),
    },
    dir,
    close() {
      server.close();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}
