"""The carers' editor for the home's facts."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response, UploadFile
from fastapi.responses import FileResponse

from grandpal_dialog.web.access import CARERS
from grandpal_dialog.web.home_files import Changed, HomeFile
from grandpal_dialog.web.rendering import go, render
from grandpal_dialog.web.site import FormText, TheSite

router = APIRouter(prefix="/casa")


def _file(site: TheSite, key: str) -> HomeFile:
    for file in map(HomeFile, site.home_files):
        if file.key == key:
            return file
    raise HTTPException(404)


TheFile = Annotated[HomeFile, Depends(_file)]


@router.get("")
def show(request: Request, site: TheSite) -> Response:
    return render(request, "carers/facts", files=list(map(HomeFile, site.home_files)))


@router.get("/{key}")
def download(file: TheFile) -> Response:
    if not file.path.is_file():
        raise HTTPException(404)
    return FileResponse(file.path, filename=file.path.name)


@router.post("/{key}")
def edit(file: TheFile, revision: FormText, text: FormText = "") -> Response:
    if not file.is_text:
        raise HTTPException(404)
    try:
        file.write_text(text, revision)
    except Changed:
        raise HTTPException(
            409, "Outra pessoa alterou este texto entretanto. Copie o que escreveu e carregue em «Repor»."
        ) from None
    return go(f"{CARERS}/casa")


@router.post("/{key}/ficheiro")
def upload(file: TheFile, upload: UploadFile) -> Response:
    if not (upload.filename or "").lower().endswith(file.path.suffix.lower()):
        raise HTTPException(422, f"Escolha um ficheiro do mesmo tipo: {file.path.suffix}.")
    file.write(upload.file.read())
    return go(f"{CARERS}/casa")
