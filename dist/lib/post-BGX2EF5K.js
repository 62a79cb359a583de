import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,logWithheld}from"./chunk-NTPL2V32.js";import"./chunk-HKSJJMB4.js";import"./chunk-IV5UOIFX.js";import{getState}from"./chunk-2ON2NKBF.js";import{
holdsSavedPlan}from"./chunk-TZRFIVBC.js";import"./chunk-F26MCTCP.js";import"./chunk-ZKJQD4WB.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";import"./chunk-NUJRRVUS.js";
import"./chunk-LIDB57ML.js";import"./chunk-LLBUCTNB.js";import"./chunk-PAXFNU6Y.js";import"./chunk-L3IPF4RG.js";import"./chunk-OFBPGVRZ.js";import"./chunk-SKVCTZKY.js";
import"./chunk-MOQOW2WX.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
