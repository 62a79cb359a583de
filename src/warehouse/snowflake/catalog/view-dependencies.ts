/**
 * A view's commit token follows DML on the tables beneath it. It is not documented to notice an
 * external table, the clock, or the replacement of something beneath, so the view's SQL is followed, and so
 * are the policies of each table and view.
 */
import type { RelationName } from '../../../model/facts.js';
import type { Unseen } from '../../shared/metadata.js';
import { plainName } from '../../shared/names.js';
import { causeText, Failure } from '../connection/failures.js';
import { fullName } from '../names.js';
import type { Listings } from './listings.js';
import type { StoredObject } from './objects.js';
import { Policies } from './policies.js';
import { readsOf } from './view-sql.js';

/** An object with everything beneath it, or why its commit token cannot be trusted. */
export type Dependencies =
  { objects: StoredObject[]; hiddenPolicy?: Unseen; tookQuery?: boolean } | { why: string };

interface Step {
  object: StoredObject;
  reads: StoredObject[];
  why?: string;
  hiddenPolicy?: Unseen;
}

export async function readDependencies(
  listings: Listings,
  roots: StoredObject[],
): Promise<Map<StoredObject, Dependencies>> {
  const policies = new Policies(listings);
  const first = await followAll(listings, policies, roots);
  // A tagged object would be unknown for another's policy, and a query costs less than the builds that follow from that.
  const doubted = [...first.values()].filter(
    ({ object, reads, hiddenPolicy }) =>
      policies.ofTags.has(fullName(object)) &&
      (hiddenPolicy || reads.some((read) => read.isPolicy && 'why' in collect(read, first))),
  );
  const isAsked = await Promise.all(doubted.map(({ object }) => policies.narrow(object)));
  const asked = new Set(doubted.filter((_, at) => isAsked[at]).map(({ object }) => fullName(object)));
  const steps = asked.size > 0 ? await followAll(listings, policies, roots) : first;
  return new Map(roots.map((root) => [root, collect(root, steps, asked)]));
}

async function followAll(
  listings: Listings,
  policies: Policies,
  roots: StoredObject[],
): Promise<Map<string, Step>> {
  const steps = new Map<string, Step>();
  // A level at a time, so that the schemas of all views are listed together.
  for (let level = roots; level.length > 0;) {
    const reached = (
      await Promise.all([followLevel(listings, level, steps), followPolicies(policies, level, steps)])
    ).flat();
    level = [...new Map(reached.map((object) => [fullName(object), object])).values()].filter(
      (object) => !steps.has(fullName(object)),
    );
  }
  return steps;
}

async function followLevel(
  listings: Listings,
  level: StoredObject[],
  steps: Map<string, Step>,
): Promise<StoredObject[]> {
  const called: { object: StoredObject; step: Step; name: RelationName }[] = [];
  const edges = level.flatMap((object) => {
    const step: Step = { object, reads: [] };
    steps.set(fullName(object), step);
    if (object.untracked) step.why = `${plainName(object)} is ${object.untracked}`;
    if (object.untracked || object.kind !== 'view') return [];
    const { relations, calls, volatile } = readsOf(object.definition ?? '', object, object.isPolicy);
    if (!object.definition) step.why = `the SQL of ${plainName(object)} is hidden`;
    if (volatile) step.why = `${plainName(object)} reads ${volatile}`;
    called.push(...calls.map((name) => ({ object, step, name })));
    return relations.map((name) => ({ object, step, name }));
  });
  await Promise.all(
    called.map(async ({ object, step, name }) => {
      const overloads = await listings.findOverloads(name);
      if (overloads instanceof Failure)
        step.why ??= `the functions that ${plainName(object)} calls cannot be listed: ${causeText(overloads.error)}`;
      else if (overloads.length > 0)
        step.why ??= `${plainName(object)} reads through the function ${plainName(name)}`;
    }),
  );
  const found = await listings.findRelations(edges.map((edge) => edge.name));
  return edges.flatMap(({ object, step, name }, index) => {
    const read = found[index];
    if (read && !(read instanceof Failure)) {
      step.reads.push(read);
      return [read];
    }
    const trouble = read ? `cannot be listed: ${causeText(read.error)}` : 'the role cannot see';
    step.why ??= `${plainName(object)} reads ${plainName(name)}, which ${trouble}`;
    return [];
  });
}

async function followPolicies(
  policies: Policies,
  level: StoredObject[],
  steps: Map<string, Step>,
): Promise<StoredObject[]> {
  const guarded = level.filter(({ untracked, isPolicy }) => !untracked && !isPolicy);
  const found = await Promise.all(guarded.map((object) => policies.of(object)));
  return guarded.flatMap((object, at) => {
    const [step, each = []] = [steps.get(fullName(object)), found[at]];
    if ('why' in each) Object.assign(step ?? {}, { hiddenPolicy: each });
    else step?.reads.push(...each);
    return 'why' in each ? [] : each;
  });
}

function collect(root: StoredObject, steps: Map<string, Step>, asked?: Set<string>): Dependencies {
  const objects = new Map([[fullName(root), root]]);
  let hiddenPolicy: Unseen | undefined;
  // A Map's iterator also visits what is added on the way.
  for (const name of objects.keys()) {
    const step = steps.get(name);
    if (step?.why) return { why: step.why };
    hiddenPolicy ??= step?.hiddenPolicy;
    for (const read of step?.reads ?? []) objects.set(fullName(read), read);
  }
  return {
    objects: [...objects.values()],
    hiddenPolicy,
    tookQuery: [...objects.keys()].some((name) => asked?.has(name)),
  };
}
