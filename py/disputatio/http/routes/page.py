"""The page's files."""

from __future__ import annotations

from importlib.resources import files
from pathlib import Path

from fastapi import APIRouter, Response

from disputatio.http.refusals import RequestError
from disputatio.http.routes.bodies import SVG

router = APIRouter(include_in_schema=False)

# Fixed here, since a system's own table can give a script a type that browsers refuse.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": SVG}
_FOLDERS = Path(str(files("fastapi_swagger.resources"))), Path(__file__).parents[1] / "page"
_FILES = {path.name: path for folder in _FOLDERS for path in folder.iterdir() if path.suffix in _TYPES}


@router.api_route("/", methods=["GET", "HEAD"])
async def front_page() -> Response:
    return await page_file("index.html")


@router.get("/docs")
async def documentation() -> Response:
    """FastAPI's own page would load Swagger UI from elsewhere, and has an inline script."""
    return await page_file("docs.html")


@router.get("/page/{name}")
async def page_file(name: str) -> Response:
    if name not in _FILES:
        raise RequestError(404, "The page has no such file.")
    return Response(_FILES[name].read_bytes(), media_type=_TYPES[_FILES[name].suffix])
