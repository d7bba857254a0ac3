"""A worker process for each core. Threads would share Typst's caches, and wait on their locks."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from generator.publish import typesetter
from generator.publish.press import Press


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Each thread of the pool only minds one process, which it starts when first needed."""

    def __init__(self, press: Press) -> None:
        self.press, self.pool = press, ThreadPoolExecutor(cores())
        self.processes: dict[int, subprocess.Popen[str]] = {}

    def submit(self, sources: Mapping[str, bytes]) -> Future[bytes]:
        return self.pool.submit(self.press.compile, sources, self._typeset)

    def _typeset(self, source: str) -> list[str]:
        thread = threading.get_ident()
        if thread not in self.processes:
            self.processes[thread] = subprocess.Popen(
                [sys.executable, "-P", typesetter.__file__, *map(str, self.press.settings)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            )
        process = self.processes[thread]
        assert process.stdin
        assert process.stdout
        with suppress(OSError, ValueError):
            print(json.dumps(source), file=process.stdin, flush=True)
            return list(json.loads(process.stdout.readline()))
        return ["its process stopped, perhaps for want of memory", ""]

    def close(self) -> None:
        self.pool.shutdown(wait=False, cancel_futures=True)
        for process in list(self.processes.values()):
            process.kill()
        self.pool.shutdown()
        for process in self.processes.values():
            with suppress(OSError), process:
                process.kill()
