#!/usr/bin/env node
import { keeper } from '../lib/index.js';

await keeper();
