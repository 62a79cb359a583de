import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-IS3PVVEB.js";import"./chunk-2YX5JUPP.js";import"./chunk-CB62ICCC.js";import"./chunk-TFM4YUNP.js";import"./chunk-3FLK3E7H.js";
import"./chunk-OAWTHZRJ.js";import"./chunk-YJF6LIUF.js";import"./chunk-5GN3YRAC.js";import"./chunk-7RQ7V7CX.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
