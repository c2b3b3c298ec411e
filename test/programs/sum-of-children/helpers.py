def read_lines(day):
    with open(f"inputs/day{day:02}.txt") as file:
        return file.read().splitlines()


def ints(line):
    return [int(n) for n in line.replace("~", ",").split(",")]
