import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { AUDITED_MODELS, AuditedShop } from '../support/audited-shop.js';
import type { Postgres } from '../support/databases.js';
import { scratchDir, until } from '../support/programs.js';

const MOMENTS = [
  'after the claim',
  'during dbt',
  'between waves',
  'before the record',
  'during the write',
] as const;

const IN_WAVES = ['--cutoff', 'always'];
/** One for each level of the shop's models. */
const WAVES = 3;

/** Dies as the folder store is about to put the recorded state in place, or just after. */
function dieAtRename(afterwards: boolean) {
  const path = join(scratchDir('kill'), 'die.cjs');
  const code = `
    const fs = require('node:fs/promises');
    const rename = fs.rename;
    fs.rename = async (from, to) => {
      if (!String(to).endsWith('prod.json') || !(await fs.readFile(from, 'utf8')).includes('"claims":[]')) return rename(from, to);
      if (${afterwards}) await rename(from, to);
      process.kill(process.pid, 'SIGKILL');
    };`;
  writeFileSync(path, code);
  return { NODE_OPTIONS: `--require ${path}` };
}

/** Kills `statewise build` at each moment in turn, and checks that the next run, unaided, leaves everything current. */
export async function playKills(
  postgres: Postgres,
  runs: number,
  seed: number,
  report: (line: string) => void,
) {
  const shop = await AuditedShop.create(postgres);
  await shop.build(...IN_WAVES);
  const choices = fc.record({
    model: fc.constantFrom(...AUDITED_MODELS),
    delay: fc.integer({ min: 0, max: 60 }),
    flag: fc.boolean(),
    loadsAgain: fc.boolean(),
  });
  const claims = () => JSON.parse(readFileSync(join(shop.state, 'prod.json'), 'utf8')).claims;
  for (const [run, { model, delay, flag, loadsAgain }] of fc
    .sample(choices, { seed, numRuns: runs })
    .entries()) {
    const moment = MOMENTS[run % MOMENTS.length];
    await shop.load();
    if (moment === 'during dbt') await shop.pause(model);
    const env =
      moment === 'during the write'
        ? dieAtRename(flag)
        : moment === 'before the record'
          ? dieAtRename(false)
          : {};
    const victim = shop.project.start(
      ['build', '--state', shop.state, '--claim-ttl', '4s', ...IN_WAVES],
      env,
    );
    // With the plugin, only the last wave ends dbt's command.
    const finishedWaves = () => victim.ran.output.split(/Done\. PASS|Reading what was built…/).length - 1;
    const reached = {
      'after the claim': () => claims().length > 0,
      'during dbt': () => shop.isPausedIn(model),
      'between waves': () => finishedWaves() > Number(flag),
      'before the record': () => finishedWaves() === WAVES,
      'during the write': () => victim.child.signalCode,
    }[moment];
    await until(async () => victim.child.exitCode !== null || (await reached()), moment);
    await sleep(delay);
    victim.child.kill('SIGKILL');
    await shop.resume();
    await victim.done;
    expect([victim.child.signalCode, victim.ran.output]).toEqual(['SIGKILL', expect.any(String)]);

    if (loadsAgain) await shop.load(flag ? 'orders' : 'visits');
    const next = await shop.build(...IN_WAVES);
    await shop.expectCurrent();
    await shop.takeBuilds();
    expect(claims()).toEqual([]);
    report(`run ${run + 1}, killed ${moment}: the next run built ${next.built.length}`);
  }
  expect((await shop.build()).built).toEqual([]);
}
