import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{require_dist2 as require_dist}from"./chunk-4YTX5CYD.js";import"./chunk-ZQDFMIVZ.js";import"./chunk-5EDSCTC2.js";export default require_dist();
