"""Users' text, for the many places where Streamlit reads Markdown."""

import re

_MARKS = re.compile(r"[\\`*_~\[\]<>$&|#:]|^[-+=]|(?<=\d)[.)](?=\s|$)")
# Streamlit finds emoji, icons, links and arrows after it has undone the escapes. An invisible
# word joiner in the middle of each is what stops those.
_JOINTS = re.compile(
    r"(?<=:)(?=[\w+-]+:|material[/_]|//)|(?<=www)(?=\.)|(?<=\S)(?=@)"
    r"|(?<=[-<])(?=-)|(?<=-)(?=>)|(?<=[<>~])(?==)",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    """One line that shows as written, in a body, label, heading, caption, toast or table cell.

    Not for the options of a selectbox or the cells of a dataframe, which are never Markdown.
    """
    joined = _JOINTS.sub("\N{WORD JOINER}", " ".join(text.split()))
    return _MARKS.sub(r"\\\g<0>", joined)
