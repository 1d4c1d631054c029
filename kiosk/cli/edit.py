"""kiosk edit"""

import argparse
import gc
import signal
import threading
import webbrowser
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.load import uncollected


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "exhibit",
        nargs="?",
        type=Path,
        metavar="EXHIBIT",
        help="a folder with content/ and media/ (default: the editor offers to start or open one)",
    )
    parser.add_argument("--port", type=_port, default=0, metavar="N", help="default: any that is free")
    parser.add_argument("--no-browser", action="store_true", help="only print the editor's address")


def _port(written: str) -> int:
    if not (written.isdecimal() and int(written) <= 65535):
        raise argparse.ArgumentTypeError("write a number from 0 to 65535")
    return int(written)


def run(arguments: argparse.Namespace) -> int:
    if not find_spec("flask"):
        raise UserError("the editor needs Flask, which a kiosk device leaves out. Install python3-flask.")
    with uncollected():
        from kiosk.authoring.editor.server import listen
        from kiosk.authoring.editor.session import Session

        session = Session(arguments.state)
        if arguments.exhibit:
            session.open(arguments.exhibit)
        server, address = listen(session, arguments.port)
        # What has been read so far stays, and searching it for garbage would slow every later request.
        gc.freeze()
    with closing(session):
        print(f"The editor is at {address}", flush=True)
        print("Keep this window open while you work. Close it, or press Ctrl+C, to stop.", flush=True)
        if not arguments.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        server.serve_forever()
    return 0
