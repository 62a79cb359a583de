import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{SMALL_TABLE_ROWS,TIME_ZONE_QUERY,spelling}from"./chunk-ZKJQD4WB.js";import{FOREIGN_CLOCK,NAME_A_SIGNAL,SQL_TIMES,answersThrough,decidesAlone,differOf,escapedLiteral,followFunctions,groupBy,
hashBatches,hashOf,hashingBy,loadTimesBy,missingDoubt,quote,readingOf,rowsOf,settingOf,tryEach,zoneOf}from"./chunk-PAXFNU6Y.js";import"./chunk-L3IPF4RG.js";import"./chunk-MOQOW2WX.js";
import"./chunk-5EDSCTC2.js";var TYPE="data_type || ' ' || coalesce(character_maximum_length, numeric_precision, 0) || ',' || coalesce(numeric_scale, 0)",among=values=>`(${[...new Set(values)].map(escapedLiteral).join(", ")})`,schemasOf=names=>among(
names.flatMap(name=>[name.schema,name.writtenSchema])),keyOf=(...parts)=>JSON.stringify(parts.map(part=>part?.toLowerCase()));function functionsQuery(names){return`select nspname::text, proname::text,\
 lanname::text, prosrc, p.oid::text,
    oidvectortypes(proargtypes) || ' ' || format_type(prorettype, null) || ' ' || coalesce(array_to_string(proargnames, ','), '') as signature
  from pg_proc as p
  join pg_namespace as n on n.oid = pronamespace join pg_language as l on l.oid = prolang
  where nspname not in ('pg_catalog', 'information_schema') and proname in ${among(names)}`}function columnsQuery(names,isOwnDatabase){let[from,database,schema]=isOwnDatabase?["svv_columns","table_cat\
alog","table_schema"]:["svv_all_columns","database_name","schema_name"],inDatabase=isOwnDatabase?"":`${database} in ${among(names.map(name=>name.database))} and `;return`select ${database}::text, ${schema}\
::text, table_name::text, column_name::text, ${TYPE} as type from ${from}
    where ${inDatabase}${schema} in ${schemasOf(names)}
      and lower(table_name::text) in ${among(names.map(({name})=>name))} order by ordinal_position`}function ownTablesQuery(names){return`select nspname::text, relname::text, c.oid::text, relkind::tex\
t,
      case when relkind = 'v' then pg_get_viewdef(c.oid) end as definition
    from pg_class as c join pg_namespace as n on n.oid = relnamespace
    where relkind in ('r', 'v', 'm') and nspname in ${schemasOf(names)}
      and lower(relname::text) in ${among(names.map(({name})=>name))}`}function otherTablesQuery(names){return`select database_name::text, schema_name::text, table_name::text, table_type::text from sv\
v_all_tables
    where database_name in ${among(names.map(name=>name.database))} and schema_name in ${schemasOf(names)}`}function entryOf([,,oid,relkind,definition],columns){return relkind==="m"||/create materialized view/i.
test(definition??"")?{kind:"materialized view",stamp:hashOf(definition??oid)}:relkind==="v"?{kind:"view",stamp:hashOf(oid,definition)}:{kind:"table",stamp:hashOf(oid,columns)}}var RedshiftCatalog=class{constructor(runner,context){
this.runner=runner;this.context=context}runner;context;async list(relations,...extra){let listings=listingsOf(relations,this.context),answers=await this.runner.run([...listings.flatMap(({queries})=>queries),
...extra]),found=new Map;for(let listing of listings){let find=listing.finder(answers.splice(0,listing.queries.length));for(let name of listing.names){let listed=find(name);listed&&found.set(name.key,
listed)}}return{found,extra:answers.map(answer=>rowsOf(answer,this.context))}}functions(names){return followFunctions({dialect:"redshift",overloads:async calls=>{let[answer]=await this.runner.run([functionsQuery(
calls.map(({parts})=>parts.at(-1)??""))]),rows=rowsOf(answer,this.context);return calls.map(({parts})=>rows.filter(([schema,name])=>name===parts.at(-1)&&(parts.length===1||schema===parts.at(-2))).map(
overloadOf))},relations:reads=>Promise.resolve(reads.map(()=>[]))},names,null)}};function functionListing(names,context){return{names,queries:[functionsQuery(names.map(({name})=>name))],finder:([functions])=>functionFinder(
rowsOf(functions,context))}}function ownDatabaseListing(names,context){return{names,queries:[columnsQuery(names,!0),ownTablesQuery(names)],finder:([columns,tables])=>tableFinder(rowsOf(columns,context),
rowsOf(tables,context),!0)}}function otherDatabaseListing(names,context){return{names,queries:[columnsQuery(names,!1),otherTablesQuery(names)],finder(answers){let refused=answers.find(answer=>"error"in
answer);return refused?()=>new Error(refused.error):tableFinder(rowsOf(answers[0],context),rowsOf(answers[1],context),!1)}}}function listingsOf(relations,context){let ownDatabase=settingOf(context,"db\
name","database")?.toLowerCase(),isOwn=({database})=>["",ownDatabase].includes(database.toLowerCase()),named=some=>some.flatMap(each=>each.parts?{...each.parts,key:each.key,writtenSchema:spelling(each)[1]??
""}:[]),functions=named(relations.filter(({isFunction})=>isFunction)),tables=named(relations.filter(({isFunction})=>!isFunction)),foreign=tables.filter(name=>!isOwn(name)),otherDatabases=[...groupBy(foreign,
({database})=>database).values()];return[ownDatabaseListing(tables.filter(isOwn),context),functionListing(functions,context),...otherDatabases.map(names=>otherDatabaseListing(names,context))].filter(({
names})=>names.length>0)}function tableFinder(columnRows,tableRows,isOwnDatabase){let columnsOf=groupBy(columnRows,([,schema,name])=>keyOf(schema,name)),tables=new Map(tableRows.map(row=>[keyOf(...row.
slice(isOwnDatabase?0:1).slice(0,2)),row]));return({schema,name})=>{let columns=(columnsOf.get(keyOf(schema,name))??[]).map(([,,,column,type])=>[column??"",type??""]),row=tables.get(keyOf(schema,name));
if(new Set(columnsOf.get(keyOf(schema,name))?.map(each=>`${each[1]}.${each[2]}`)).size>1)return new Error("another table has the same name but for case");if(row&&isOwnDatabase)return{entry:entryOf(row,
columns),columns,isStored:row[3]==="r"};if(!(!row&&columns.length===0))return{entry:{kind:/view/i.test(row?.[3]??"")?"view":"table",stamp:hashOf(columns)},columns}}}function functionFinder(rows){return({
schema,name})=>{let overloads=rows.filter(row=>row[0]===schema&&row[1]===name).map(row=>hashOf(row));return overloads.length>0?{entry:{kind:"function",stamp:hashOf(overloads.sort())},columns:[]}:void 0}}
function overloadOf([schema,name,language,source,,signature]){let overload={name:`${schema}.${name}`,definition:hashOf(source,signature),scope:null};return language==="sql"?{...overload,body:source??""}:
language==="plpythonu"?{...overload,readsClock:FOREIGN_CLOCK.test(source??"")}:{...overload,untracked:"is a procedure, or calls a service outside Redshift"}}var CAST_IS_EXACT=/^(tinyint|smallint|int|bigint|numeric|decimal|date|time)/;function textOf(column,type){return/^(char|varchar|bpchar|text|string)/.test(type)?column:CAST_IS_EXACT.test(type)?`${column}\
::varchar`:type.startsWith("bool")?`case when ${column} then 't' when not ${column} then 'f' end`:/^(real|double|float)/.test(type)?`${column}::varchar || ' ' || (${column}::float8 - ${column}::varcha\
r::float8)::varchar`:type.startsWith("super")?`json_serialize(${column})`:/^(binary varying|varbyte|varbinary)/.test(type)?`to_hex(${column})`:void 0}function sumOf(columns){let texts=columns.map(([name,
type])=>textOf(quote(name),type));return texts.includes(void 0)?void 0:`sum(strtol(left(md5(${texts.map(text=>`coalesce(md5(${text}), 'N')`).join(" || ")||"''"}), 15), 16)::decimal(38, 0))::varchar`}function hashQuery(from,lists,grouping){
let sums=[...lists.map(sumOf),...grouping?[`${grouping.value}::varchar`]:[]];return sums.includes(void 0)?void 0:`select count(*)::varchar, ${sums.join(", ")} from ${from}${grouping?.clauses??""}`}var REDSHIFT_DIFF={
name:"redshift",isNumber:type=>/^(?:(?:tiny|small|big)?int(?:eger|\d)?|numeric|decimal|real|double|float\d?)\b/.test(type),double:"double precision",hash(column,type){let text=textOf(/^(real|double|float)/.
test(type)?`(${column} + 0::real)`:column,type);return text&&`coalesce(md5(${text}), 'N')`},text:(column,type)=>textOf(column,type)??`${column}::varchar`,textType:"varchar"};var COUNTS_PER_QUERY=50;function redshiftReader(runner,context,scans){let catalogue=new RedshiftCatalog(runner,context),latest=new Map,columnsIn=(found,{key})=>{let listed=found.get(key);return listed instanceof
Error||listed?.columns.length===0?void 0:listed?.columns},hasher={async columns(relations){let{found}=await catalogue.list(relations);return relations.map(relation=>columnsIn(found,relation))},query:({
sql},lists,grouping)=>hashQuery(sql,lists,grouping),run:queries=>runner.run(queries)};async function catalog(relations){let{found,extra}=await catalogue.list(relations,TIME_ZONE_QUERY,"select current_\
setting('timezone')");latest=found;let result={reader:"redshift",entries:new Map,unreadable:new Map,timeZone:zoneOf(extra[0]?.[0]?.[0]),session:hashOf(extra[1])};for(let[key,listed]of found)listed instanceof
Error?result.unreadable.set(key,{why:listed.message,fix:"grant USAGE on its database and schema"}):result.entries.set(key,listed.entry);return await addRowCounts(relations,result),result}async function addRowCounts(relations,{
entries}){let tables=relations.filter(({key})=>latest.get(key)?.isStored),selects=tables.map(({sql},at)=>`select '${at}', count(*)::varchar from ${sql}`),batches=Array.from({length:Math.ceil(selects.length/
COUNTS_PER_QUERY)},(_,at)=>selects.slice(at*COUNTS_PER_QUERY,(at+1)*COUNTS_PER_QUERY)),answers=await runner.run(batches.map(batch=>batch.join(`
union all `))),alone=await runner.run(batches.filter((_,at)=>"error"in(answers[at]??{})).flat());for(let[at,count]of[...answers,...alone].flatMap(answer=>"rows"in answer?answer.rows:[]))Object.assign(
entries.get(tables[Number(at)]?.key??"")??{},{commit:hashOf(count)})}async function assumptions(relations){let{found}=await catalogue.list(relations),values=["1::real","1.0000001::real","null::real"];
return tryEach({"The system views list a table's columns":()=>Promise.resolve(relations.length>0?relations.some(each=>columnsIn(found,each)):void 0),"The hash of a row tells near numbers and null apar\
t":async()=>{let queries=values.map(value=>hashQuery(`(select ${value} as n) as one`,[[["n","real"]]])??"");return new Set((await runner.run(queries)).map(each=>hashOf(rowsOf(each,context)))).size===values.
length}})}async function ask(probes,queryOf){let asked=probes.flatMap(probe=>{let query=queryOf(probe);return query?[{probe,query}]:[]}),answers=await runner.run(asked.map(({query})=>query));return new Map(
asked.map(({probe},at)=>[probe,answers[at]]))}async function versions(probes,listed){let known=latest,present=probes.filter(({relation})=>!missingDoubt(relation,listed)),loadedAt=await ask(present,({query})=>query&&
`select loaded_at::varchar from (
${query}
) as statewise_probe(loaded_at)`),counts=await ask(present,probe=>probe.query&&!decidesAlone(probe)?`select count(*)::varchar from ${probe.relation.sql}`:void 0),hashes=await ask(present,probe=>{let[count,
columns]=[counts.get(probe),columnsIn(known,probe.relation)],isSmall=count&&"rows"in count&&Number(count.rows[0]?.[0])<=SMALL_TABLE_ROWS;return columns&&(!probe.query||isSmall||probe.byRows)?hashQuery(
probe.relation.sql,[columns]):void 0});for(let[{relation},answer]of hashes)scans.push({key:relation.key,of:"version",seconds:answer?.seconds});function readingFor(probe){let doubt=missingDoubt(probe.relation,
listed);if(doubt)return{doubt};let signal=hashes.get(probe)??counts.get(probe);if(!hashes.has(probe)&&(!probe.query||probe.byRows))return{doubt:{why:"its columns are hidden, or one has a type that can\
not be hashed",fix:NAME_A_SIGNAL}};let reading=readingOf(probe,{loadedAt:loadedAt.get(probe),signal});return"doubt"in reading?reading:{data:reading.data,shape:hashOf(columnsIn(known,probe.relation))}}
return new Map(probes.map(probe=>[probe.relation.key,readingFor(probe)]))}return{catalog,versions,assumptions,answers:answersThrough(runner,{unlisted:/_time /}),functions:names=>catalogue.functions(names),
...hashingBy(hasher),hashBatches:requests=>hashBatches(hasher,SQL_TIMES,requests),loadTimes:loadTimesBy({run:queries=>runner.run(queries),asText:time=>`${time}::varchar`}),...differOf(hasher,REDSHIFT_DIFF),
close:()=>runner.close()}}export{redshiftReader};
