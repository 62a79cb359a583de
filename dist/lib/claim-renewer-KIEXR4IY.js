import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-2ON2NKBF.js";import"./chunk-TZRFIVBC.js";import"./chunk-F26MCTCP.js";import"./chunk-ZKJQD4WB.js";import"./chunk-7YDFT26Q.js";
import"./chunk-NUJRRVUS.js";import"./chunk-LIDB57ML.js";import"./chunk-LLBUCTNB.js";import"./chunk-PAXFNU6Y.js";import"./chunk-L3IPF4RG.js";import"./chunk-OFBPGVRZ.js";
import"./chunk-SKVCTZKY.js";import"./chunk-MOQOW2WX.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
