import { randomInt } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { WAREHOUSES } from './warehouses.js';

function setting(name: string, fallback: number) {
  const text = process.env[name];
  if (text && !/^\d+$/.test(text)) throw new Error(`${name} is "${text}". Set it to a whole number.`);
  return text ? Number(text) : fallback;
}

const steps = setting('SOAK_STEPS', 150);
const seed = setting('SOAK_SEED', randomInt(1_000_000));
const HANG_GUARD_MS = (steps + 5) * 120_000;

test.each(WAREHOUSES)(
  `${steps} random steps on $name leave the same rows as plain dbt`,
  async ({ name, play }) => {
    const say = (line: string) => process.stderr.write(`${name} ${line}\n`);
    say(`plays with SOAK_SEED=${seed}`);
    const { builds, reuses, spared, failedRuns } = await play({ seed, steps, say });
    say(
      `in all: ${steps} steps, ${builds} built, ${reuses} reused (${spared} by columns or rows), ${failedRuns} runs that had to fail`,
    );
    expect(spared).toBeGreaterThan(0);
  },
  HANG_GUARD_MS,
);
