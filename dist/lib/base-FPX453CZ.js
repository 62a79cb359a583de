import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{require_base}from"./chunk-UJTH6PD4.js";import"./chunk-ZQDFMIVZ.js";import"./chunk-OSNSKE6U.js";import"./chunk-5EDSCTC2.js";export default require_base();
