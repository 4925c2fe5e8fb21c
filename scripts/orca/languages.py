"""Prints each name and run of text of a web page, with the language that a screen reader is given."""

import pyatspi


def print_languages(node):
    if node.name:
        print(f"name [{node.objectLocale}] {node.name}")
    if "Text" in pyatspi.listInterfaces(node):
        text, start = node.queryText(), 0
        while start < text.characterCount:
            attributes, _, end = text.getAttributeRun(start, True)
            language = dict(each.split(":", 1) for each in attributes).get("language")
            words = text.getText(start, end)
            # Chromium gives a button's language only here, where it stands in its cell.
            if words == "\N{OBJECT REPLACEMENT CHARACTER}" and node.childCount == 1:
                print(f"name [{language}] {node[0].name}")
            else:
                print(f"text [{language}] {words}")
            start = max(end, start + 1)
    for child in node:
        print_languages(child)


for application in pyatspi.Registry.getDesktop(0):
    page = pyatspi.findDescendant(application, lambda node: node.getRole() == pyatspi.ROLE_LANDMARK)
    if page:
        print_languages(page)
