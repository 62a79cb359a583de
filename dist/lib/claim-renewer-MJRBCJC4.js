import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-CDPDJCQV.js";import"./chunk-GGMB4D55.js";import"./chunk-JLIPO6Q4.js";import"./chunk-TFM4YUNP.js";import"./chunk-VFPENI5P.js";
import"./chunk-ABZAECCG.js";import"./chunk-YJF6LIUF.js";import"./chunk-FWJHBL6R.js";import"./chunk-MGDMIZZ7.js";import"./chunk-C35WWDZS.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
