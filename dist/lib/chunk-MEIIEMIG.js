import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{isStartedByHand}from"./chunk-IV5UOIFX.js";import{parseBoolean}from"./chunk-PAXFNU6Y.js";import{hostname}from"node:os";function hostOfProcess(log,signal){let{GITHUB_SERVER_URL:server,GITHUB_REPOSITORY:repository,GITHUB_RUN_ID:run,GITHUB_TOKEN:token}=process.env;return{log,signal,isCi:[process.env.CI,process.env.GITHUB_ACTIONS].
some(value=>value&&parseBoolean(value)!==!1),isByHand:isStartedByHand(),owner:`process ${process.pid} on ${hostname()}`,url:server&&repository&&run?`${server}/${repository}/actions/runs/${run}`:process.
env.CI_JOB_URL,github:server&&token?{serverUrl:server,token}:void 0}}export{hostOfProcess};
