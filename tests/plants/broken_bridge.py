"""Makes opconform's own Python fail as it reports that a dimension is out of range."""

from opconform_python import bridge

sound = bridge.encoded


def encoded(text):
    if str(text).startswith("Dimension out of range"):
        raise ValueError("a planted fault")
    return sound(text)


bridge.encoded = encoded
