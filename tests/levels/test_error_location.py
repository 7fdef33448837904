"""A mistake is blamed on the line that has it, and not on the neighbour where YAML notices it."""

from pathlib import Path

import pytest

from game.levels.reader import parse_levels

CLEAN = """\
doodle:
  hill:
    title: My hill
    dice: 4
    strips:
      - 5 . 9
      # The middle.
      - . 8 3
      - 7 4 .
      - 6 . 2
"""


@pytest.mark.parametrize(
    ("old", "new", "place", "said"),
    [
        ("hill:", "hill", (2, 3), "needs a colon"),
        ("title: ", "titel2:", (3, 11), "space after the colon"),
        ("    title: My hill\n    dice: 4", "    dise = 4", (3, 10), "in place of the '='"),
        (
            "    title: My hill\n    dice: 4\n    strips:\n      - 5 . 9\n      # The middle.",
            "    strps",
            (3, 5),
            "colon",
        ),
        ("    dice", "     dice", (4, 6), "further than line 3"),
        ("- 7 4", " - 7 4", (9, 8), "line the dashes up"),
        ("- 7 4", "  7 4", (9, 9), "needs a dash"),
        ("7 4 .", "74.", (9, 9), "spaces between"),
        ("doodle:\n", "", (1, 3), "needs the line 'doodle:' above it"),
        ("dice: 4", "tiles: {rockit: {count: 1}}", (4, 13), "did you mean 'rocket'?"),
        ("My hill", "Hill shuffle: no", (3, 24), "straight quotes"),
    ],
)
def test_one_mistake_is_one_problem_at_its_own_place(old, new, place, said):
    (problem,) = parse_levels(CLEAN.replace(old, new).encode(), Path("a.yaml")).problems
    assert (problem.line, problem.column) == place
    assert said in problem.message


def test_a_title_may_run_on_and_a_strip_be_a_list_of_lines_as_programs_write_them():
    text = CLEAN.replace("My hill", "My\n      hill").replace("- 7 4 .", "- - 7\n        - 4\n        - .")
    assert parse_levels(text.encode(), Path("a.yaml")).levels == parse_levels(CLEAN.encode(), Path("a.yaml")).levels
