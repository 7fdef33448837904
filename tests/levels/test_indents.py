from pathlib import Path

import pytest

from game.levels.reader import parse_levels

TEXT = """\
doodle:
  hill:
    title: My hill
    shuffle: false
    strips:
      - 5 . 9
      - . 8 3
      - 7 4 .
    dice: 4
    tiles:
      shield: {count: 2}
      rocket:
        count: 1
        arrows: [up]
        kind: rocket
      ufo: 1
  dale:
    strips: [1 2, 3 4, 5 6]
quack:
  pool:
    lilies:
      red: 2
      green: 1
      pink: 1
    die:
      - red
      - green
      - blue
"""
LINES = TEXT.splitlines()


def read(lines):
    return parse_levels("\n".join(lines).encode(), Path("a.yaml"))


@pytest.mark.parametrize("index", range(len(LINES)))
def test_a_line_at_a_wrong_indent_is_the_one_problem_or_does_no_harm(index):
    line = LINES[index]
    for moved in {f" {line}", f"  {line}", line.removeprefix(" "), line.removeprefix("  "), line.lstrip()}:
        file = read([*LINES[:index], moved, *LINES[index + 1 :]])
        if file.problems:
            assert [problem.line for problem in file.problems] == [index + 1], moved
        else:
            assert file.levels == read(LINES).levels, moved


def test_the_message_names_a_line_to_line_up_with():
    (problem,) = read([*LINES[:3], "  shuffle: false", *LINES[4:]]).problems
    assert problem.message == "this line is indented too little: line it up with line 3"
