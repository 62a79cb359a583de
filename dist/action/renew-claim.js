#!/usr/bin/env node
import { renewClaim } from '../lib/index.js';

await renewClaim();
