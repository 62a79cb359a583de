import { test } from '@jest/globals';
import { playStoryOn } from '../scenarios/story.js';
import { engine } from '../support/engines.js';

test('the story on dbt 1.7', () => playStoryOn(engine('dbt-oldest')));
