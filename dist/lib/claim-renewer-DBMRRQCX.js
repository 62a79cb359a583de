import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-QO7ETJGW.js";import"./chunk-5IOPVYXS.js";import"./chunk-F26MCTCP.js";import"./chunk-2I754EYS.js";import"./chunk-7YDFT26Q.js";
import"./chunk-4LJXRSDB.js";import"./chunk-V63YLMVG.js";import"./chunk-ZUQ7EOZK.js";import"./chunk-77U524O6.js";import"./chunk-L3IPF4RG.js";import"./chunk-OFBPGVRZ.js";
import"./chunk-SKVCTZKY.js";import"./chunk-MOQOW2WX.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
