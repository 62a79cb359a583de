import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-5JVZI5SW.js";import"./chunk-OMOTX2FU.js";import"./chunk-S4BBBBEW.js";import"./chunk-TFM4YUNP.js";import"./chunk-RPC6SIBB.js";
import"./chunk-MG25TJRF.js";import"./chunk-YJF6LIUF.js";import"./chunk-FGZROMSV.js";import"./chunk-PWXJWT5C.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
