"""`gibo demo`."""

import contextlib
import io
import shlex
import shutil
import sys
import tempfile

import click

from ...replays.playing.files import samples
from ..render.terminal import bold, dim, echo, wrap

# A command, what it shows, and its exit status. The sample games are constructed: no real game has been published.
TOUR = (
    ("import pixel-tactics.gibo", "Store a game. Each action, wave, burial and reaction becomes an event.", 0),
    ("log assassin-trapper --at 24", "Read it as a commentary, with each consequence under its cause.", 0),
    ("step assassin-trapper --at 37", "Step through it. In a terminal, the arrow keys go forwards and back.", 0),
    ("audit assassin-trapper", "Decide every move again.", 0),
    ("audit disputed.gibo", "A record with an illegal move: the finding names its rules and their authority.", 1),
    (
        "fork assassin-trapper --at 30 --name cautious 'A clear f1' 'A draw'",
        "Try another line from move 30. The fork copies nothing, and the game stays as it was.",
        0,
    ),
    ("show assassin-trapper/cautious", "The fork's board.", 0),
    ("import gun-and-gun.gibo", "The same commands serve Gun and Gun. This record names only what a spectator saw.", 0),
    (
        "log first-game --at 13",
        "The first two turns. Each shot shows its stages, down to the HIT dealt.",
        0,
    ),
    ("show first-game --at punch", "The board, with the HIT that each gun would deal now.", 0),
    ("audit first-game", "The audit also checks that some identity of the unseen cards fits.", 0),
    ("list", "Both games and the fork are in the store.", 0),
)


@click.command()
@click.option("--save", metavar="FOLDER", help="Only copy the sample games and the sample event into a new folder.")
def demo(save: str | None) -> None:
    """Store, step, audit and fork the sample games. The store is a temporary one.

    \b
    Example:
      gibo demo
    """
    if save:
        shutil.copytree(samples()[0].parent, save, copy_function=shutil.copyfile)
        return
    gibo = click.get_current_context().find_root().command
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for sample in samples():
            shutil.copy(sample, folder)
        # With no keyboard, `step` prints its steps and does not wait.
        keyboard, sys.stdin = sys.stdin, io.StringIO()
        try:
            for command, purpose, expected in TOUR:
                echo([*map(dim, wrap(purpose, "# ", "# ")), bold(f"$ gibo {command}")])
                status = gibo.main(["--store", "gibo.db", *shlex.split(command)], standalone_mode=False)
                if (status or 0) != expected:
                    raise click.ClickException(f"`gibo {command}` ended with status {status}, and not {expected}")
                click.echo()
        finally:
            sys.stdin = keyboard
    echo(wrap("The store was temporary. Next: `gibo simulate pt > game.gibo`, then `gibo step game.gibo`."))
