import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-JEH6IBK7.js";import"./chunk-F2RGBUY5.js";import"./chunk-F26MCTCP.js";import"./chunk-F7FO4AQY.js";import"./chunk-7YDFT26Q.js";
import"./chunk-4CC66RVN.js";import"./chunk-AKR4R26N.js";import"./chunk-EIXJ7UHI.js";import"./chunk-2VSTO5EJ.js";import"./chunk-L3IPF4RG.js";import"./chunk-OFBPGVRZ.js";
import"./chunk-SKVCTZKY.js";import"./chunk-MOQOW2WX.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
