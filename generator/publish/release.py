"""The manifest and the zip."""

import io
import json
import time
import zipfile

from generator.documents.binder import Binder
from generator.publish.folder import OutputFolder
from generator.version import __version__

_EARLIEST_ZIP_DATE = 315_532_800


def manifest(binder: Binder, folder: OutputFolder) -> bytes:
    files = folder.files
    movements = [
        {
            "id": id_,
            "title": briefing.title,
            "check_code": briefing.movement.check_code,
            "card_code": briefing.item.card_code,
            "pairs": len(briefing.movement.pairs),
            "files": sorted(f for f in folder.units[f"{id_}/"].files if f.startswith(f"{id_}/")),
        }
        for id_, briefing in binder.briefings.items()
    ]
    content = {"version": __version__, "movements": movements, "sha256": files}
    return (json.dumps(content, indent=1, ensure_ascii=False) + "\n").encode()


def archive(folder: OutputFolder, date: int | None) -> bytes:
    """Every detail that would otherwise come from this computer is fixed."""
    stamp = time.gmtime(max(date or 0, _EARLIEST_ZIP_DATE))[:6]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as zipped:
        for file in folder.files:
            info = zipfile.ZipInfo(file, stamp)
            info.create_system, info.external_attr = 3, 0o100644 << 16
            zipped.writestr(info, folder.read(file), zipfile.ZIP_DEFLATED)
    return packed.getvalue()
