import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,logWithheld}from"./chunk-JNSWUU73.js";import"./chunk-GCZ4PV3B.js";import"./chunk-GZ2B4C5O.js";import{getState}from"./chunk-JEH6IBK7.js";import{
holdsSavedPlan}from"./chunk-F2RGBUY5.js";import"./chunk-F26MCTCP.js";import"./chunk-F7FO4AQY.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";import"./chunk-4CC66RVN.js";
import"./chunk-AKR4R26N.js";import"./chunk-EIXJ7UHI.js";import"./chunk-2VSTO5EJ.js";import"./chunk-L3IPF4RG.js";import"./chunk-OFBPGVRZ.js";import"./chunk-SKVCTZKY.js";
import"./chunk-MOQOW2WX.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
