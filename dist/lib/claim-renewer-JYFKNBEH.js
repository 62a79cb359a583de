import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{renewClaim,startClaimRenewer,stopClaimRenewer}from"./chunk-WMNYT2KU.js";import"./chunk-QCSMQXH7.js";import"./chunk-XIG2BYKT.js";import"./chunk-TFM4YUNP.js";import"./chunk-CBLQZ62D.js";
import"./chunk-7LAZ7XBG.js";import"./chunk-YJF6LIUF.js";import"./chunk-PJYLC7ZK.js";import"./chunk-V5XXYQIE.js";import"./chunk-V33RRTHP.js";import"./chunk-5EDSCTC2.js";export{renewClaim,startClaimRenewer,stopClaimRenewer};
