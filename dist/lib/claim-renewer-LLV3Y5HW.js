import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-HHR5WMUX.js";import"./chunk-LUZ57IN3.js";import"./chunk-OZKMRRZU.js";import"./chunk-7YDFT26Q.js";import"./chunk-5JFLKH3Q.js";
import"./chunk-VR4EPMYC.js";import"./chunk-EVMEAXQX.js";import"./chunk-PYLEWT3M.js";import"./chunk-JVTKG5LU.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
