import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{createHash}from"node:crypto";var LONGEST=120,WINDOWS_DEVICE=/^(?:con|prn|aux|nul|com\d|lpt\d)$/;function encodeName(name){let encoded=name.replace(WINDOWS_DEVICE.test(name)?/^./:/[^a-z0-9_-]/g,
escapeUnit)||"%";return encoded.length<=LONGEST?encoded:`${encoded.slice(0,LONGEST/2)}+${createHash("sha256").update(encoded).digest("hex")}`}function decodeName(encoded){return encoded.replace(/%u(\w{4})|%(\w\w)/g,
(_,long="",short="")=>String.fromCharCode(parseInt(`${long}${short}`,16)))}function escapeUnit(unit){let hex=unit.charCodeAt(0).toString(16);return hex.length<=2?`%${hex.padStart(2,"0")}`:`%u${hex.padStart(
4,"0")}`}import{setTimeout as sleep}from"node:timers/promises";var RETRIES=4,FIRST_DELAY_MS=250,TIME_LIMIT_MS=15e4;async function withRetries(attempt,isTransient){let deadline=performance.now()+TIME_LIMIT_MS;for(let retries=0;;retries++)
try{return await attempt()}catch(error){let timeLeft=deadline-performance.now();if(retries===RETRIES||timeLeft<=0||!isTransient(error))throw error;await sleep(Math.min(FIRST_DELAY_MS*2**retries*(1+Math.
random()),timeLeft))}}export{encodeName,decodeName,withRetries};
