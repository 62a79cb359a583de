import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-CEHIIXZP.js";import"./chunk-FULFAD6M.js";import"./chunk-WF4TPKD6.js";import"./chunk-TFM4YUNP.js";import"./chunk-RSDVZBBV.js";
import"./chunk-QRIRRQIO.js";import"./chunk-YJF6LIUF.js";import"./chunk-WU4HWKMW.js";import"./chunk-Z6DK3UDG.js";import"./chunk-V33RRTHP.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
