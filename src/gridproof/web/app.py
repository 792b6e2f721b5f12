"""Requests become questions; answers and errors become responses."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, closing
from functools import partial
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from gridproof.core.errors import InputError, quote
from gridproof.web.guard import JSON, Guard, refusal
from gridproof.web.question import answer, read_question
from gridproof.web.routes import CHECKS, ROUTES
from gridproof.web.workers import Workers

MAX_BODY = 65_536
VIEWS = ("sudoku", "star", "omino", "tilings")
STATIC = Path(__file__).parent / "static"


def make_app(host: str, time_limit: float) -> ASGIApp:
    routes = [
        Route("/", _page),
        *(Route(f"/{view}", partial(_view, view)) for view in VIEWS),
        Mount("/static", StaticFiles(directory=STATIC)),
        *(
            Route(f"/api/{name}", partial(_ask, name, time_limit), methods=["POST"])
            for name in ROUTES
        ),
    ]
    app = Starlette(routes=routes, exception_handlers={HTTPException: _refuse}, lifespan=_lifespan)
    return Guard(app, host)


@asynccontextmanager
async def _lifespan(_: Starlette) -> AsyncIterator[dict[str, Workers]]:
    with closing(Workers()) as workers:
        yield {"workers": workers}


async def _page(_: Request) -> Response:
    return FileResponse(STATIC / "index.html")


async def _view(view: str, request: Request) -> Response:
    """A link that was typed without its `#`."""
    query = request.url.query
    return RedirectResponse(f"./#{view}?{query}" if query else f"./#{view}")


async def _ask(name: str, time_limit: float, request: Request) -> Response:
    try:
        question = read_question(ROUTES[name], await _body(request), time_limit)
        if question.route in CHECKS:
            record = await run_in_threadpool(answer, question)
        else:
            record = await _while_connected(request, request.state.workers.answer(question))
    except InputError as error:
        return refusal(400, error)
    except ClientDisconnect:
        return refusal(400, "the connection was closed")
    except (TimeoutError, MemoryError) as error:
        return refusal(503, str(error) or "out of memory")
    except OSError as error:
        return refusal(503, f"the worker process failed: {error}")
    return Response(record, media_type=JSON)


async def _body(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BODY:
            raise HTTPException(413, f"the body is past the limit of {MAX_BODY:,} bytes")
    return body


async def _while_connected(request: Request, search: Coroutine[Any, Any, str]) -> str:
    """Once the body is read, all that can still be received is that the client has gone."""
    searching, leaving = asyncio.create_task(search), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([searching, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not searching.done():
            raise ClientDisconnect
        return searching.result()
    finally:
        searching.cancel()
        leaving.cancel()


async def _refuse(request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    path = quote(request.scope["path"])
    causes = {404: f"there is nothing at {path}", 405: f"{path} does not take {request.method}"}
    return refusal(error.status_code, causes.get(error.status_code, error.detail), error.headers)
