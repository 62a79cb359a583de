import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
function withoutProxy(){let{NO_PROXY,no_proxy:lower,HTTPS_PROXY,https_proxy:lowerHttps}=process.env,hosts=(lower??NO_PROXY??"").split(",").map(host=>host.trim()).filter(Boolean);return hosts.includes(
"*")?[/./]:[...hosts.map(host=>`.${host}`),...HTTPS_PROXY||lowerHttps?[]:[/^https:/]]}function proxyFor(url){let{protocol,hostname,host}=new URL(url),name=protocol==="https:"?"https_proxy":"http_proxy";
return withoutProxy().some(rule=>typeof rule=="string"?[hostname,host].some(each=>`.${each}`.endsWith(rule.replace(/^[.*]+/,"."))):rule.test(url))?void 0:process.env[name]||process.env[name.toUpperCase()]}export{withoutProxy,proxyFor};
