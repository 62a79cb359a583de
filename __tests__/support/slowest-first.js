import Sequencer from '@jest/test-sequencer';

const SLOWEST =
  /e2e[\\/](catalogue[\\/]catalogue|story)|soak[\\/](catalogue|oracle|pull-requests|queries|dbt-versions|kills)\.soak/;
const rank = ({ path }) => (SLOWEST.test(path) ? 0 : path.includes('e2e') ? 1 : 2);

/** With no times from an earlier run, Jest starts the largest files first, and the slowest here are small. */
export default class SlowestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).toSorted((a, b) => rank(a) - rank(b));
  }
}
