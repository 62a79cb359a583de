import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-I2QLH5MF.js";import"./chunk-OTMLAEQU.js";import"./chunk-IY3SAHPL.js";import"./chunk-TFM4YUNP.js";import"./chunk-H2UH5TWN.js";
import"./chunk-UPTFTLYI.js";import"./chunk-YJF6LIUF.js";import"./chunk-DSKQ6PAS.js";import"./chunk-6FG6FQ2S.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
