import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{hostOfProcess}from"./chunk-MEIIEMIG.js";import{build}from"./chunk-HZPSQNO2.js";import{LOG_LAYOUT,cancellation,failsJob,hasWork,inputsFromEnv,parseOptions,renderError,renderIdle,renderOutcome,
renderPlan,withHistory}from"./chunk-IV5UOIFX.js";import{rowsForHost,withJob}from"./chunk-TZRFIVBC.js";import"./chunk-ZKJQD4WB.js";import"./chunk-4CSHPFSS.js";import"./chunk-7YDFT26Q.js";
import"./chunk-NUJRRVUS.js";import"./chunk-LIDB57ML.js";import"./chunk-LLBUCTNB.js";import{forLog}from"./chunk-PAXFNU6Y.js";import"./chunk-L3IPF4RG.js";import"./chunk-OFBPGVRZ.js";
import"./chunk-SKVCTZKY.js";import{StatewiseError}from"./chunk-MOQOW2WX.js";import"./chunk-5EDSCTC2.js";import{createInterface}from"node:readline";import{stripVTControlCharacters}from"node:util";function send(message){process.stdout.write(`${JSON.stringify(message)}
`)}function say(text){send({say:stripVTControlCharacters(forLog(text))})}function optionsOf({task,inputs,args,settings}){for(let[name,value]of Object.entries(settings))delete process.env[`DBT_ENGINE_${name}`],
process.env[`DBT_${name}`]=value;let fromEnv=inputsFromEnv(),options=parseOptions({...fromEnv,...inputs,dbt:fromEnv.dbt??inputs.dbt},args);if(!options.dryRun&&!options.manifest)return{...options,task,
workDir:process.cwd()};throw new StatewiseError("bad-input","Under plain dbt, Statewise can neither make a dry run, nor take another manifest than the one that dbt parses.",'Unset STATEWISE_DRY_RUN, S\
TATEWISE_MANIFEST and STATEWISE_BASE_REF, or use "statewise plan".')}async function run(invocation,host){let options=optionsOf(invocation),layout={...LOG_LAYOUT,verbose:options.verbose,verboseSetting:"\
STATEWISE_VERBOSE=true"},built=await withJob(options,host,job=>withHistory(job,note=>build(job,note,{planned:({plan:plan2,beneath})=>say(renderPlan(plan2,layout,beneath))}))),{plan,planned,documents}=built;
return say(hasWork(plan)?renderOutcome(plan,planned.plan.warnings,layout):renderIdle(plan,layout)),failsJob(plan,!0)?{error:"A broken contract or a stale source fails this job; see above."}:{...rowsForHost(
plan,documents),isCutShort:built.exitCode===2}}async function main(){process.stdout.on("error",()=>{});let input=createInterface({input:process.stdin}),lines=input[Symbol.asyncIterator](),next=async()=>JSON.
parse(String((await lines.next()).value??null)),invocation=await next();if(!invocation)return;let gone=new AbortController;input.once("close",()=>gone.abort());let host={...hostOfProcess({info:say,dbt:say},
AbortSignal.any([cancellation(),gone.signal])),dbt:{isRetry:invocation.isRetry,allowPartialParse:()=>send({partialParse:!0}),async start(channel,flags,id){return send({start:{channel,flags,run:id}}),(await next())?.
exitCode??null}}},end=await run(invocation,host).catch(error=>({error:forLog(renderError(error,!!process.env.STATEWISE_DEBUG))}));send({end}),process.stdin.destroy()}export{main};
