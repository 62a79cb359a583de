import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-LGFNN3EP.js";import"./chunk-32JWTTNO.js";import"./chunk-F26MCTCP.js";import"./chunk-BMOAGLXQ.js";import"./chunk-7YDFT26Q.js";
import"./chunk-7RGGRHCO.js";import"./chunk-IZVZZ5HO.js";import"./chunk-3OGFOJUN.js";import"./chunk-TTHDEA6I.js";import"./chunk-L3IPF4RG.js";import"./chunk-OFBPGVRZ.js";
import"./chunk-SKVCTZKY.js";import"./chunk-MOQOW2WX.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
