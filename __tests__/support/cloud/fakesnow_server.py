"""fakesnow, which runs Snowflake's SQL on DuckDB, with the little that it lacks for dbt and for Statewise.

Ours are only the commit tokens and creation times, which follow what others measured on real accounts, HASH_AGG,
results as JSON for the Node driver, and a few rewrites of statements that fakesnow does not take.
"""
import asyncio
import gzip
import importlib
import itertools
import json
import os
import re
import socket
import sys
import threading
import time
from dataclasses import dataclass, field
from datetime import date, datetime, timezone

import sqlglot
import uvicorn
from fakesnow.rowtype import describe_as_rowtype
from sqlglot import exp
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

# The package has a function of the same name.
server = importlib.import_module("fakesnow.server")
server.logger.setLevel("CRITICAL")
duck = server.shared_fs.duck_conn
duck.execute("set global autoinstall_known_extensions = false")
ticks = itertools.count(time.time_ns() // 10**6)
node_sessions = set()
one_at_a_time = asyncio.Lock()


@dataclass
class Stored:
    created_ms: int = field(default_factory=lambda: next(ticks))
    token: int = 0
    text: str = ""
    reads: tuple = ()


stored: dict[tuple, Stored] = {}


def name_of(table, database, schema):
    def fold(part, default=None):
        return default if part is None else part.name if part.quoted else part.name.upper()

    return fold(table.args.get("catalog"), database), fold(table.args.get("db"), schema), fold(table.this)


def token_of(name):
    found = stored[name]
    return max([found.token, *(token_of(read) for read in found.reads if read in stored)])


def remember(statement, sql, session):
    """DML and a table made from a query move the token. A new column moves nothing."""
    target = statement.find(exp.Table)
    if isinstance(statement, (exp.Create, exp.Insert, exp.Merge, exp.Update, exp.Delete)):
        target = statement.this.find(exp.Table)
    if not target or not isinstance(target.this, exp.Identifier):
        return
    name = name_of(target, session.database, session.schema)
    if isinstance(statement, (exp.Insert, exp.Update, exp.Delete, exp.Merge, exp.TruncateTable)):
        stored[name].token = next(ticks) * 10**6
    elif isinstance(statement, exp.Create) and statement.kind == "VIEW":
        tables = [each for each in statement.expression.find_all(exp.Table) if isinstance(each.this, exp.Identifier)]
        stored[name] = Stored(text=sql, reads=tuple(name_of(each, *name[:2]) for each in tables))
    elif isinstance(statement, exp.Create) and statement.kind == "TABLE":
        if statement.args.get("clone"):
            print("cloned", ".".join(name[1:]), flush=True)
        has_rows = statement.expression or statement.args.get("clone")
        stored[name] = Stored(token=next(ticks) * 10**6 if has_rows else 0)
    elif renamed := statement.find(exp.AlterRename):
        stored[name_of(renamed.this, *name[:2])] = stored.pop(name)


def rewritten(statement, session):
    """None where fakesnow takes the statement as it is."""
    # fakesnow's MERGE fails in a transaction.
    if isinstance(statement, (exp.Transaction, exp.Commit)):
        return exp.select("1")
    statement, original = statement.copy(), statement
    # DuckDB keeps temporary objects outside the database.
    for temporary in list(statement.find_all(exp.TemporaryProperty)):
        temporary.pop()
    if isinstance(statement, exp.Merge):
        for insert in statement.find_all(exp.Insert):
            for column in insert.expression.find_all(exp.Column):
                column.set("table", column.args.get("table") or exp.to_identifier(statement.args["using"].alias))
    for call in list(statement.find_all(exp.Func)):
        function = call.name.upper() if isinstance(call, exp.Anonymous) else call.sql_name()
        if function == "SYSTEM$LAST_CHANGE_COMMIT_TIME":
            table = exp.to_table(call.expressions[0].name, dialect="snowflake")
            call.replace(exp.Literal.number(token_of(name_of(table, session.database, session.schema))))
        elif function == "HASH_AGG":
            call.replace(hash_agg(call, session))
    return None if statement == original else statement


def hash_agg(call, session):
    """DuckDB evaluates the arguments, for each row."""
    values = [call.this, *call.expressions] if not isinstance(call, exp.Anonymous) else call.expressions
    if call.parent_select.args.get("group"):
        return exp.Sum(this=exp.Anonymous(this="hash", expressions=values))
    query = exp.select(*values).from_(call.parent_select.args["from_"].this.copy())
    is_first_column = isinstance(values[0], exp.Parameter) or values[0].find(exp.Parameter)
    rows = session.cursor().execute((query.select("*", append=False) if is_first_column else query).sql("snowflake")).fetchall()
    # Without another aggregate, the query would give a row for each of the table's.
    total = sum(hash(repr(row[:1] if is_first_column else row)) for row in rows) % 2**62
    return sqlglot.parse_one(f"count(*) * 0 + {total}")


def swap(sql):
    if names := re.match(r"alter table (\S+) swap with (\S+)$", sql, re.I):
        one, other = names.groups()
        renames = [(one, f"{one}_swapped"), (other, one), (f"{one}_swapped", other)]
        return [f"alter table {old} rename to {new}" for old, new in renames]


def unknown_listing(sql):
    """Of what a schema can hold besides relations, fakesnow has only stages and sequences, and no policies."""
    if sql.startswith("select get_ddl("):
        return ["select 'create table without_policies (id int);' as DDL"]
    if re.search(r"show (?!stages|sequences|terse|objects|tables|views|user functions)[a-z ]+ in schema |get_ddl\('schema'", sql):
        return ["select 1 as nothing where false"]


def listed(rows, sql):
    """fakesnow gives every object the same creation time, no rows and no SQL."""
    if not re.match(r"show (tables|views)", sql, re.I):
        return rows
    rows = [row for row in rows if (row["database_name"], row["schema_name"], row["name"]) in stored]
    for row in rows:
        name = row["database_name"], row["schema_name"], row["name"]
        row["created_on"] = datetime.fromtimestamp(stored[name].created_ms / 1000, timezone.utc)
        if "text" in row:
            row["text"] = stored[name].text
        else:
            (row["rows"],) = duck.cursor().execute('select count(*) from "{}"."{}"."{}"'.format(*name)).fetchone()
    return rows


def as_text(value):
    if isinstance(value, datetime):
        return f"{value.replace(tzinfo=value.tzinfo or timezone.utc).timestamp():.6f}"
    if isinstance(value, date):
        return str((value - date(1970, 1, 1)).days)
    return None if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def run_for_node(sql, session):
    cursor = session.cursor().execute(sql, server=True)
    columns = describe_as_rowtype(cursor._describe_last_sql())
    for column in columns:
        column["type"] = column["type"].replace("timestamp_tz", "timestamp_ltz")
    rows = listed(cursor._arrow_table.to_pylist(), sql)
    data = {
        "queryResultFormat": "json",
        "queryId": cursor.sfqid,
        "statementTypeId": 0x1000,
        "parameters": [{"name": "TIMEZONE", "value": "Etc/UTC"}],
        "rowtype": columns,
        "rowset": [[as_text(value) for value in row.values()] for row in rows],
        "total": len(rows),
        "returned": len(rows),
    }
    return JSONResponse({"success": True, "data": data})


async def run_for_python(sql, body, request):
    async def receive():
        return {"type": "http.request", "body": json.dumps({**body, "sqlText": sql}).encode()}

    headers = [header for header in request.scope["headers"] if header[0] != b"content-encoding"]
    response = await server.query_request(Request({**request.scope, "headers": headers}, receive))
    answer = json.loads(response.body)
    if not answer["success"]:
        raise Refused(answer["message"], int(answer["code"]) if response.status_code == 200 else None)
    return response


class Refused(Exception):
    def __init__(self, message, errno):
        super().__init__(message)
        self.errno = errno


async def body_of(request):
    content = await request.body()
    return json.loads(gzip.decompress(content) if request.headers.get("content-encoding") == "gzip" else content)


async def query(request):
    body, token = await body_of(request), server.to_token(request)
    session = server.to_conn(token)
    async with one_at_a_time:
        try:
            for sql in swap(body["sqlText"]) or unknown_listing(body["sqlText"]) or [body["sqlText"]]:
                statement = sqlglot.parse_one(sql, read="snowflake")
                changed = rewritten(statement, session)
                sent = changed.sql("snowflake") if changed else sql
                response = run_for_node(sent, session) if token in node_sessions else await run_for_python(sent, body, request)
                remember(statement, sql, session)
            return response
        # An SQL error, since both drivers would retry an HTTP 500.
        except Exception as error:
            code = f"{2003 if isinstance(error, KeyError) else getattr(error, 'errno', None) or 603:06d}"
            print(f"refused: {' '.join(sql.split())[:300]}: {error!r}"[:700], flush=True)
            return JSONResponse({"success": False, "code": code, "message": str(error), "data": {"errorCode": code, "sqlState": "42000"}})


async def login(request):
    answer = json.loads((await server.login_request(request)).body)
    if (await body_of(request))["data"].get("CLIENT_APP_ID") == "JavaScript":
        node_sessions.add(answer["data"]["token"])
        answer["data"].update(masterToken="master", sessionId=1, validityInSeconds=3600, masterValidityInSeconds=3600)
    return JSONResponse(answer)


ours = {
    "/session/v1/login-request": login,
    "/queries/v1/query-request": query,
    "/telemetry/send": lambda _: JSONResponse({"success": True}),
}
app = Starlette(routes=[*(Route(path, answer, methods=["POST"]) for path, answer in ours.items()), *server.routes])
listener = socket.create_server(("127.0.0.1", 0))
print("port", listener.getsockname()[1], flush=True)
threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
uvicorn.Server(uvicorn.Config(app, log_level="critical", timeout_keep_alive=600)).run(sockets=[listener])
