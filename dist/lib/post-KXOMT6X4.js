import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,logWithheld}from"./chunk-U6CPVBIE.js";import"./chunk-JMO7WFCG.js";import"./chunk-V2NU2IRO.js";import{getState}from"./chunk-QO7ETJGW.js";import{
holdsSavedPlan}from"./chunk-5IOPVYXS.js";import"./chunk-F26MCTCP.js";import"./chunk-2I754EYS.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";import"./chunk-4LJXRSDB.js";
import"./chunk-V63YLMVG.js";import"./chunk-ZUQ7EOZK.js";import"./chunk-77U524O6.js";import"./chunk-L3IPF4RG.js";import"./chunk-OFBPGVRZ.js";import"./chunk-SKVCTZKY.js";
import"./chunk-MOQOW2WX.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
