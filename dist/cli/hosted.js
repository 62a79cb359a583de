#!/usr/bin/env node
import { hosted } from '../lib/index.js';

await hosted();
