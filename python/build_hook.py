"""Builds the browser's files first, when the package is installed from a fresh clone."""

import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildSite(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not Path(self.root, "build/notebook").exists():
            subprocess.run(["make", "dist"], cwd=self.root, check=True)
