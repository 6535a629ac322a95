"""With GIBO_COMPILE=1, mypyc compiles the modules that pyproject.toml lists. Without it, this file adds nothing."""

import os
import shutil
import tomllib
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build import build

PROJECT = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
STAGE = Path("build", "mypyc")
# Code that mypy wrongly takes to be unreachable would be left out, so it stops the build.
MYPY_OPTIONS = ("--explicit-package-bases", "--follow-imports=silent", "--ignore-missing-imports", "--warn-unreachable")


class CompiledDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True


class CompiledBuild(build):
    """mypyc runs here, and not at the top of the file, because pip installs it only after reading this file."""

    def run(self) -> None:
        from mypyc.build import mypycify

        for stale in (STAGE, self.build_lib):
            shutil.rmtree(stale, ignore_errors=True)
        # mypy names a module after its path, so the folders are copied into one called gibo.
        for folder in PROJECT["tool"]["setuptools"]["package-dir"].values():
            shutil.copytree(folder, STAGE / "gibo" / folder, ignore=shutil.ignore_patterns("__pycache__"))
        os.environ["MYPYPATH"] = str(STAGE)
        paths = [path for pattern in PROJECT["tool"]["gibo"]["compiled"] for path in STAGE.glob(f"gibo/{pattern}")]
        modules = sorted(str(path) for path in paths if path.name != "__init__.py")
        self.distribution.ext_modules = mypycify(
            [*MYPY_OPTIONS, *modules],
            opt_level=os.environ.get("MYPYC_OPT_LEVEL", "1"),  # 2 takes twice as long to build, and is no quicker
            debug_level="0",
            group_name="gibo.domain.compiled",
            target_dir=str(STAGE / "c"),
        )
        super().run()


if os.environ.get("GIBO_COMPILE") == "1":
    setup(
        distclass=CompiledDistribution,
        cmdclass={"build": CompiledBuild},
        options={"build": {"parallel": os.cpu_count()}},
        setup_requires=PROJECT["project"]["optional-dependencies"]["compile"],
    )
else:
    setup()
