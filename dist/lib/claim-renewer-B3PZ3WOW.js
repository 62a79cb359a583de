import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-QBUV5GLC.js";import"./chunk-JQCVW3XV.js";import"./chunk-F26MCTCP.js";import"./chunk-NUFBLFC3.js";import"./chunk-7YDFT26Q.js";
import"./chunk-A3ZQBI3U.js";import"./chunk-WKKXLTTX.js";import"./chunk-PL3KIHJP.js";import"./chunk-V3TB6DZQ.js";import"./chunk-L3IPF4RG.js";import"./chunk-GUN4FEAZ.js";
import"./chunk-OFBPGVRZ.js";import"./chunk-WRIONCTF.js";import"./chunk-ZOS25NN4.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
