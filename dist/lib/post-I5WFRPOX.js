import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{actionHost,fail,finishPlan,logWithheld}from"./chunk-AGGRI3V4.js";import"./chunk-OOECSUHK.js";import"./chunk-QS7QLENG.js";import{getState}from"./chunk-GNI4ESQE.js";import{
holdsSavedPlan}from"./chunk-A6DBF7RC.js";import"./chunk-F26MCTCP.js";import"./chunk-VDGZJXXQ.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";import"./chunk-LN7NRQDA.js";
import"./chunk-I4OYLMLI.js";import"./chunk-LLC6X5UC.js";import"./chunk-OOS4NOBA.js";import"./chunk-L3IPF4RG.js";import"./chunk-GUN4FEAZ.js";import"./chunk-OFBPGVRZ.js";
import"./chunk-WRIONCTF.js";import"./chunk-ZOS25NN4.js";import"./chunk-5EDSCTC2.js";async function post(){let dir=getState("plan");dir&&holdsSavedPlan(dir)&&await finishPlan(dir,actionHost()).catch(fail),logWithheld()}export{post};
