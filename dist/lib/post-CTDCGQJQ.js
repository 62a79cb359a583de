import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,getState,logWithheld}from"./chunk-5PNXXNQP.js";import"./chunk-52EFBCNT.js";import"./chunk-4H7TDL6H.js";import{holdsSavedPlan}from"./chunk-CUMYHO7Y.js";
import"./chunk-F26MCTCP.js";import"./chunk-OPI54PH5.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";import"./chunk-QDJDOD2E.js";import"./chunk-RYAXZG2B.js";
import"./chunk-TXIO6QKN.js";import"./chunk-EVMEAXQX.js";import"./chunk-TUD6XJMO.js";import"./chunk-JDB7P6NC.js";import"./chunk-A6O7DCAH.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
