"""What the page can ask for. Every request that changes the exhibit answers with its new state."""

from collections.abc import Callable
from pathlib import Path

from flask import Blueprint, Response, request, send_file, send_from_directory

from kiosk.authoring.editor import (
    belongings,
    buttons,
    changes,
    entries,
    idea_pictures,
    languages,
    listing,
    media,
    moments,
    our_stories,
    photographs,
    places,
    printing,
    publishing,
    stories,
    taking_back,
    translating,
)
from kiosk.authoring.editor.forms import Json, form, kind_of_document
from kiosk.authoring.editor.painting import painting_routes
from kiosk.authoring.editor.screens import SHAPES
from kiosk.authoring.editor.session import TAB_EXHIBIT, Session
from kiosk.authoring.editor.sheets import sheet_routes
from kiosk.authoring.editor.workspace import REQUEST_TOKEN, AlreadyDone
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.model import Fonts
from kiosk.exhibit.place import WORLD
from kiosk.exhibit.story import KEY_CLUES
from kiosk.exhibit.yamlfile.files import Files
from kiosk.layout.lettering.faces import faces

STATIC = Path(__file__).with_name("static")
# Windows takes these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".html": "text/html", ".svg": "image/svg+xml"}
_CHANGES: dict[str, Callable[..., None]] = {
    "set": belongings.set_fields,
    "add": entries.add,
    "remove": entries.remove,
    "move": entries.move,
    "pick-picture": idea_pictures.pick,
    "show-story": stories.show_story,
    "remove-story": stories.remove_story,
    "language": translating.set_language,
    "translate": translating.translate,
    "reword-button": buttons.reword,
    "keep-translations": translating.keep_translations,
    "clear-translations": belongings.clear_translations,
    "accept-guess": changes.accept_guess,
    "restore": taking_back.restore,
    "undo": taking_back.undo,
    "redo": taking_back.redo,
    "put-back": taking_back.put_back,
}


def routes(session: Session) -> Blueprint:
    blueprint = Blueprint("editor", __name__)
    for add in (_page, _editing, _photographs, painting_routes, sheet_routes, _publishing):
        add(blueprint, session)
    return blueprint


def _page(blueprint: Blueprint, session: Session) -> None:
    @blueprint.get("/")
    @blueprint.get("/static/<name>")
    def static(name: str = "index.html") -> Response:
        return send_from_directory(STATIC, name, mimetype=_TYPES.get(Path(name).suffix))

    @blueprint.get("/font/<any(heading, text):use>/<any('0', '1', '2'):cut>")
    def font(use: Json, cut: str) -> Response:
        return send_file(faces(Fonts())[use][0].files[int(cut)], "font/ttf", max_age=86400)

    @blueprint.get("/forms")
    def forms() -> Json:
        return {
            **{name: form(kind_of_document(name)) for name in ("exhibit", "story")},
            "languages": languages.known_languages(),
            "shapes": SHAPES,
            "keyClues": KEY_CLUES,
            "ideaPictures": idea_pictures.offered(),
        }

    @blueprint.get("/folders")
    def folders() -> Json:
        return places.listing(request.args.get("in", ""))

    @blueprint.get("/our-languages")
    def our_languages() -> Json:
        return our_stories.offered()

    @blueprint.post("/open")
    def open_exhibit() -> Json:
        asked = request.get_json()
        if "title" in asked:
            offered = asked.get("offered", []) if asked["copy"] else None
            session.start(Path(asked["folder"]), asked["title"], asked.get("language", "en"), offered)
        elif "folder" in asked:
            session.open(Path(asked["folder"]))
        else:
            session.leave()
        return session.described()

    @blueprint.before_request
    def note_who_asks() -> None:
        TAB_EXHIBIT.set(request.args.get("exhibit", ""))
        REQUEST_TOKEN.set(request.args.get("once", ""))

    @blueprint.teardown_request
    def forget_who_asked(fault: BaseException | None) -> None:
        TAB_EXHIBIT.set("")
        REQUEST_TOKEN.set("")

    @blueprint.post("/<any(screen, play):job>")
    def draw(job: str) -> Json:
        asked = {**request.get_json(), "root": str(session.workspace.root)}
        if tuple(asked["size"]) not in SHAPES:
            raise UserError("Choose one of the screen sizes on the list.")
        return session.screens.draw(asked) if job == "screen" else session.screens.play(asked)


def _editing(blueprint: Blueprint, session: Session) -> None:
    def answer(step: int, label: str, place: str) -> Json:
        return {**state(), "step": step, "label": label, "place": place}

    @blueprint.get("/state")
    def state() -> Json:
        return session.described(request.args.get("since", ""))

    @blueprint.get("/findings")
    def findings() -> Json:
        return session.checker.findings()

    @blueprint.get("/history")
    def history() -> Json:
        return listing.listed(
            session.workspace, request.args.get("path", ""), request.args.get("most", 50, int)
        )

    @blueprint.post(f"/change/<any({', '.join(map(repr, _CHANGES))}):name>")
    @blueprint.post("/<any(undo, redo):name>")
    def change(name: str) -> Json:
        with session.workspace.changing() as made:
            _CHANGES[name](made, **request.get_json())
        media.bring_back_used(session.workspace)
        return answer(made.step, made.label, made.place)

    @blueprint.post("/unsaved")
    def keep_unsaved() -> Json:
        """Words that could not be saved in their field are safe in its history, even if the tab is closed."""
        asked = request.get_json()
        workspace = session.workspace
        with workspace.lock, workspace.history.database.writing():
            workspace.history.earlier.keep_unsaved(asked["path"], asked["value"])
        return {}

    @blueprint.errorhandler(AlreadyDone)
    def answer_again(done: AlreadyDone) -> Json:
        return answer(done.step.id, done.step.label, done.step.place)


def _photographs(blueprint: Blueprint, session: Session) -> None:
    @blueprint.get("/picture")
    def picture() -> Response:
        copy = media.small_copy(session.workspace, request.args["name"], request.args.get("size", 400, int))
        response = Response(copy, mimetype="image/webp", headers={"Cache-Control": "no-cache"})
        response.add_etag()
        response.make_conditional(request)
        return response

    @blueprint.get("/idea-picture/<name>.webp")
    def idea_picture(name: str) -> Response:
        return send_from_directory(idea_pictures.FOLDER, f"{name}.webp", mimetype="image/webp")

    @blueprint.get("/world.jpg")
    def world() -> Response:
        return send_file(WORLD, "image/jpeg")

    @blueprint.post("/moment")
    def moment() -> Json:
        asked = request.get_json()
        file = Files(session.workspace.root).media(asked["name"], asked["holds"])
        if asked["holds"] == "video":
            return moments.of_video(file, asked["second"])
        return session.screens.draw({"animation": str(file), "second": asked["second"]})

    @blueprint.post("/upload")
    def upload() -> Json:
        with media.received(request.files.getlist("file")) as files:
            return {
                "name": media.keep(
                    session.workspace, request.form["document"], files[0], request.form["holds"]
                )
            }

    @blueprint.post("/photograph/<any(start, replace, lamp):job>")
    def photograph(job: str) -> Json:
        action = {
            "start": photographs.start_story,
            "replace": photographs.replace,
            "lamp": photographs.make_lamp,
        }
        with media.received(request.files.getlist("file")) as files:
            outcome = action[job](session.workspace, files, request.form)
        return {**session.described(), **outcome}


def _publishing(blueprint: Blueprint, session: Session) -> None:
    @blueprint.get("/publish")
    def review() -> Json:
        return publishing.review(session.workspace)

    @blueprint.post("/publish")
    def publish() -> Json:
        asked = request.get_json()
        return publishing.publish(session.workspace, Path(asked["folder"]), asked["stamp"], session.cache)

    @blueprint.post("/printable")
    def printable() -> Json:
        asked = request.get_json()
        page = printing.printable(
            session.workspace, session.cache, asked["story"], asked["language"], asked["booklet"]
        )
        return {"page": page}

    @blueprint.post("/report")
    def report() -> Json:
        with media.received(request.files.getlist("file")) as files:
            return {"page": publishing.report(session.workspace, files, request.form, session.cache)}
