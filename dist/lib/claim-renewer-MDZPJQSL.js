import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-IAVBRQSD.js";import"./chunk-WAB5FDQP.js";import"./chunk-QI6YKD5M.js";import"./chunk-TFM4YUNP.js";import"./chunk-UVDQ5HLK.js";
import"./chunk-CLCJ23VW.js";import"./chunk-EVMEAXQX.js";import"./chunk-F4FKNCKA.js";import"./chunk-HM7MFN33.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
