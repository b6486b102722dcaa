"""A thread's safety limits as they are now. They follow the scene file, and the thread keeps a copy."""

from pathlib import Path

from premotor.core.errors import InputError, StorageError
from premotor.core.files import read_stored
from premotor.core.limits import FILE, Limits
from premotor.envs.scene_file import SceneFile
from premotor.session.storage.thread import Thread


class LiveLimits:
    """Returns a thread's limits when it is called. It reads the scene file again whenever that has changed.

    A limit never lapses because a file is lost: the call then raises `InputError`, and nothing moves.
    """

    def __init__(self, thread: Thread) -> None:
        self._thread = thread
        record = thread.record()
        self._file = Path(record.limits_file) if record.limits_file else _find_older_file(record.settings.get("scene"))
        self._is_guessed = not record.limits_file
        """A file that was only guessed at may be another table's, so it cannot switch the limits off."""
        self._has_limits = record.has_limits
        self._content: bytes | None = None
        self._limits = Limits.load(thread.folder)

    def __call__(self) -> Limits:
        folder = self._thread.folder
        if self._has_limits and not (folder / FILE).exists():
            raise self._restore_copy()
        if self._file is None:
            return self._limits
        if not self._file.is_file():
            if self._limits:
                raise StorageError(
                    f"{self._file}, which has the safety limits, is missing; put it back, or name it again with "
                    f"premotor resume {folder.name} --scene FILE"
                )
            return self._limits
        if (content := read_stored(self._file, "put it back")) != self._content:
            limits = SceneFile(self._file).limits
            if limits or not self._is_guessed:
                self._adopt(limits)
            self._content = content
        return self._limits

    def _adopt(self, limits: Limits) -> None:
        if limits != self._limits or bool(limits) != self._has_limits:
            limits.save(self._thread.folder)
            self._thread.update_record(has_limits=bool(limits))
            self._limits, self._has_limits = limits, bool(limits)

    def _restore_copy(self) -> StorageError:
        missing = f"{self._thread.folder / FILE}, the thread's copy of its safety limits, is missing"
        if self._file is None or not self._file.is_file():
            return StorageError(f"{missing}; name the scene file again with premotor resume --scene FILE")
        self._adopt(SceneFile(self._file).limits)
        self._limits.save(self._thread.folder)
        return StorageError(f"{missing}; it has been restored from {self._file}, so check that file and try again")


def name_limits_file(thread: Thread, scene: Path) -> bool:
    """Take a thread's limits from a scene file, if that is its own or its own is lost. Return whether it was taken.

    Raises:
        InputError: If the file cannot be read.
    """
    known = thread.record().limits_file
    is_lost = not Path(known).is_file() if known else (thread.folder / FILE).exists()
    if not is_lost and known != str(scene.resolve()):
        return False
    limits = SceneFile(scene).limits
    if not limits and known != str(scene.resolve()) and (thread.folder / FILE).exists():
        raise InputError(f"{scene} has no safety limits, and the thread has; name the file that has them")
    limits.save(thread.folder)
    thread.update_record(limits_file=str(scene.resolve()), has_limits=bool(limits))
    return True


def _find_older_file(scene: object) -> Path | None:
    """An older thread has the scene file's path only as it was typed, which may mean nothing in this folder."""
    return Path(scene).resolve() if isinstance(scene, str) and Path(scene).is_file() else None
