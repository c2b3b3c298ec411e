from pathlib import Path


def lines_for(script):
    """The input of the day whose folder the script is in."""
    folder = Path(script).resolve().parent
    day = int(folder.name.removeprefix("day"))
    return (folder.parent.parent / "inputs" / folder.parent.name / f"{day}.txt").read_text().splitlines()
