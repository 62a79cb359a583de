import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
var secrets=new Set,SHORTEST_SECRET=4;function addSecret(value){for(let part of value?.split(/\r?\n/)??[])part.trim().length>=SHORTEST_SECRET&&secrets.add(part.trim())}function redact(text){return[...secrets].
filter(secret=>text.includes(secret)).sort((a,b)=>b.length-a.length).reduce((rest,secret)=>rest.replaceAll(secret,"***"),text)}export{addSecret,redact};
