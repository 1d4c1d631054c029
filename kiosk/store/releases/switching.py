"""Installing and rolling back. Call both inside `store.changing`; each alters nothing until its last step."""

from collections.abc import Sequence
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import Problem
from kiosk.layout.pictures.opening import UnusablePicture
from kiosk.layout.pictures.prepare import prepare_exhibit
from kiosk.store.releases.manifest import damaged_files, recorded_checksums
from kiosk.store.releases.salvage import salvage
from kiosk.store.releases.staging import Check, Steps, has_mistakes, stage, undecodable_pictures
from kiosk.store.releases.store import BUNDLED, KEPT, TILE_LIST, ReleaseStore, called
from kiosk.store.releases.upgrade import try_upgrade


@frozen
class Switch:
    """The release that is current after an install or a rollback. `losses` tells what damage costs it."""

    release: str
    exhibit: Exhibit
    switched: bool = True
    warnings: Sequence[Problem] = ()
    losses: Sequence[str] = ()


def install(source: Path, store: ReleaseStore, check: Check, steps: Steps) -> Switch:
    history = store.history()
    staged = stage(source, store.staging, check, steps, verify=True)
    damaged = [name for name in history if name != BUNDLED and damaged_files(store.root(name))]
    if history[0] != BUNDLED:
        recorded = recorded_checksums(store.root(history[0]))
        # A stick left in the kiosk must not push the real earlier releases out of the history.
        if history[0] not in damaged and recorded == staged.checksums:
            return Switch(history[0], staged.exhibit, switched=False)
        if recorded == staged.checksums:
            del history[0]
    try:
        tiles = prepare_exhibit(staged.exhibit, store.cache, steps("Preparing pictures"))
    except UnusablePicture:
        raise has_mistakes(source, sorted(undecodable_pictures(staged.exhibit))) from None
    (store.staging / TILE_LIST).write_text("\n".join(file.name for file in tiles), encoding="utf-8")
    # A whole release is never pushed out by a damaged one.
    kept = sorted(history, key=lambda name: (name == BUNDLED, name in damaged))[: KEPT - 1]
    name = store.add_staged()
    store.switch([name, *(earlier for earlier in history if earlier in kept)])
    return Switch(name, staged.exhibit, warnings=staged.warnings)


def earlier_release(store: ReleaseStore) -> Switch:
    """What a rollback would return to: the latest earlier release that has a story left."""
    current, *earlier = store.history()
    for name in earlier:
        root = store.root(name)
        try_upgrade(root)
        left = salvage(root, () if name == BUNDLED else damaged_files(root))
        if left.exhibit:
            return Switch(name, left.exhibit, losses=left.losses)
    raise UserError(f"there is nothing whole before {called(current)}. Install the pack that you want.")


def roll_back(store: ReleaseStore) -> Switch:
    earlier = earlier_release(store)
    history = store.history()
    store.switch(history[history.index(earlier.release) :])
    return earlier
