import { test } from '@jest/globals';
import { playStoryOn } from '../scenarios/story.js';
import { engine } from '../support/engines.js';

test.each(['dbt-oldest', 'dbt-1.9', 'dbt-1.10'])('the story on %s', (tool) => playStoryOn(engine(tool)));
