"""What an import understood, in words and as JSON."""

from oracle.framework.reply import Reply
from oracle.home import shown
from oracle.importing.importer import Imported
from oracle.names import brief, counted, listed

_FORMATS = {"markdown": "Markdown or text", "lonelog": "Lonelog", "iron-vault": "Iron Vault"}


def import_reply(made: Imported) -> Reply:
    state, name = made.state, made.folder.name
    files = list(dict.fromkeys(each.source for each in made.pages))
    blocks = [block for page in made.pages for block in page.blocks]
    scenes = [{"number": each.number, "title": each.title} for block in blocks for each in block.scenes]
    counts = [counted(len(made.pages), "page"), counted(len(scenes), "scene"), counted(len(blocks), "entry", "entries")]
    counts += [counted(len(made.pictures), "picture")] if made.pictures else []
    cast = sorted(state.characters.values(), key=lambda each: (each.role != "player", each.name != state.active))
    lists = {
        "Files, in order": files if len(files) > 1 else [],
        "Sheets, kept as they were": made.sheets,
        "Player characters": [each.name for each in cast if each.role == "player"],
        "Cast": [each.name for each in cast if each.role != "player"],
        "Open threads": state.open_threads,
        "Closed threads": [each.title for each in state.threads if not each.open],
        "Clocks": [f"{each.name} {each.filled}/{each.segments}" for each in state.clocks],
    }
    rows = [
        f"Read {counted(len(files) + len(made.sheets), 'file')} as {listed([_FORMATS[it] for it in made.formats])}.",
        f"Made {name}, with {listed(counts)}, in {shown(made.folder)}",
        *(f"{title}: {listed([brief(each) for each in names])}" for title, names in lists.items() if names),
        f'To go on with it: oracle play "{name}"',
    ]
    return Reply(
        "\n".join(rows),
        made.warnings,
        campaign=name,
        path=str(made.folder),
        formats=made.formats,
        files=files,
        pages=len(made.pages),
        entries=len(blocks),
        scenes=scenes,
        pictures=made.pictures,
        sheets=made.sheets,
        cast=[{"name": each.name, "role": each.role, "notes": list(each.notes)} for each in cast],
        threads=[each._asdict() for each in state.threads],
        clocks=[each._asdict() for each in state.clocks],
    )
