import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-4H7TDL6H.js";import"./chunk-CUMYHO7Y.js";import"./chunk-OPI54PH5.js";import"./chunk-7YDFT26Q.js";import"./chunk-RYAXZG2B.js";
import"./chunk-TXIO6QKN.js";import"./chunk-EVMEAXQX.js";import"./chunk-TUD6XJMO.js";import"./chunk-JDB7P6NC.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
