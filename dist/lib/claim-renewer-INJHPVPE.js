import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-XUXKWDSO.js";import"./chunk-DDROXTT3.js";import"./chunk-F26MCTCP.js";import"./chunk-VDGZJXXQ.js";import"./chunk-7YDFT26Q.js";
import"./chunk-LN7NRQDA.js";import"./chunk-I4OYLMLI.js";import"./chunk-LLC6X5UC.js";import"./chunk-OOS4NOBA.js";import"./chunk-L3IPF4RG.js";import"./chunk-GUN4FEAZ.js";
import"./chunk-OFBPGVRZ.js";import"./chunk-WRIONCTF.js";import"./chunk-ZOS25NN4.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
