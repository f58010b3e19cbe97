"""What the command line said. Each command has only some of these."""


class Options:
    command: str | None = None
    action: str | None = None
    campaign: str | None = None
    name: str | None = None
    line: str = ""
    home: str | None = None
    seed: int | None = None
    json: bool = False
    plain: bool = False
    debug: bool = False
    format: str | None = None
    session: str | None = None
    scene: str | None = None
    story: bool = False
    digest: bool = False
    output: str | None = None
    restore: bool = False
    forget: bool = False
    pack: str | None = None
    credit: str = ""
    licence: str = ""
