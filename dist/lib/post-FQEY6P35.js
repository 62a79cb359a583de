import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,getState,logWithheld}from"./chunk-QUPY7QZM.js";import"./chunk-5ZCUDFVE.js";import"./chunk-WMNYT2KU.js";import{holdsSavedPlan}from"./chunk-QCSMQXH7.js";
import"./chunk-F26MCTCP.js";import"./chunk-XIG2BYKT.js";import"./chunk-4CSHPFSS.js";import"./chunk-TFM4YUNP.js";import"./chunk-CBLQZ62D.js";import"./chunk-7LAZ7XBG.js";
import"./chunk-YJF6LIUF.js";import"./chunk-PJYLC7ZK.js";import"./chunk-V5XXYQIE.js";import"./chunk-V33RRTHP.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
