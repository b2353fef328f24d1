"""Finds the messages that need translating. Run it to print what each catalogue lacks or no longer needs."""

from pathlib import Path

from babel.messages import extract, pofile

import web_dashboard

PACKAGE = Path(web_dashboard.__file__).parent
FOLDERS = (PACKAGE, PACKAGE / "review")
_METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract"}


def used(folder):
    """The (context, message) pairs in a folder's files, less those of a folder with its own catalogue."""
    files = (path for path in sorted(folder.rglob("*")) if path.suffix in _METHODS)
    return dict.fromkeys(
        (context, message)
        for path in files
        if not any(other in path.parents for other in FOLDERS if folder in other.parents)
        for _, message, _, context in extract.extract_from_file(
            _METHODS[path.suffix], path, options={"silent": "false"}
        )
    )


def catalogue(folder):
    if not (folder / "nb.po").exists():
        return {}
    with (folder / "nb.po").open("rb") as file:
        return {(entry.context, entry.id): entry for entry in pofile.read_po(file, "nb") if entry.id}


def missing(folder):
    known = catalogue(PACKAGE) | catalogue(folder)
    return [key for key in used(folder) if key not in known]


def unused(folder):
    wanted = used(folder)
    return [key for key in catalogue(folder) if key not in wanted]


if __name__ == "__main__":
    for folder in FOLDERS:
        print(f"# {folder / 'nb.po'}")
        for context, message in missing(folder):
            lines = [f"msgctxt {pofile.escape(context)}"] if context else []
            if isinstance(message, tuple):
                one, many = map(pofile.escape, message)
                lines += [f"msgid {one}", f"msgid_plural {many}", 'msgstr[0] ""', 'msgstr[1] ""']
            else:
                lines += [f"msgid {pofile.escape(message)}", 'msgstr ""']
            print(*lines, "", sep="\n")
        for key in unused(folder):
            print(f"# no longer used: {key}")
