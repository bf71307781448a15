"""All the text that the screens show, apart from the settings' own labels."""


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def how_often(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, counted(number, "time"))
