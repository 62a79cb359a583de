import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,logWithheld}from"./chunk-MIB6K7BQ.js";import"./chunk-IXKUICQA.js";import"./chunk-W372UCYE.js";import{getState}from"./chunk-QBUV5GLC.js";import{
holdsSavedPlan}from"./chunk-JQCVW3XV.js";import"./chunk-F26MCTCP.js";import"./chunk-NUFBLFC3.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";import"./chunk-A3ZQBI3U.js";
import"./chunk-WKKXLTTX.js";import"./chunk-PL3KIHJP.js";import"./chunk-V3TB6DZQ.js";import"./chunk-L3IPF4RG.js";import"./chunk-GUN4FEAZ.js";import"./chunk-OFBPGVRZ.js";
import"./chunk-WRIONCTF.js";import"./chunk-ZOS25NN4.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
