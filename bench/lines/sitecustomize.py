"""Appends each line of torch/_inductor's functions to the file $INDUCTOR_LINES as it first runs.

Workers are killed and do not exit, so nothing can wait until the end. It needs Python 3.12.
"""

import inspect
import os
import sys
from types import CodeType
from typing import Any

FILE = os.open(os.environ["INDUCTOR_LINES"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
monitoring: Any = vars(sys)["monitoring"]


def on_line(code: CodeType, line: int) -> Any:
    _, found, name = code.co_filename.partition("/torch/_inductor/")
    if found and code.co_flags & inspect.CO_OPTIMIZED:
        os.write(FILE, f"{name}:{line}\n".encode())
    return monitoring.DISABLE


monitoring.use_tool_id(monitoring.COVERAGE_ID, "lines")
monitoring.register_callback(monitoring.COVERAGE_ID, monitoring.events.LINE, on_line)
monitoring.set_events(monitoring.COVERAGE_ID, monitoring.events.LINE)
