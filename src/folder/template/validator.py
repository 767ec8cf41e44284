# ko: 입력이 문제의 조건을 지키는지 검사합니다. 오류 없이 끝나면 올바른 입력입니다.
# en: Checks that an input keeps the problem's rules. It is legal if this ends without an error.
# ko: 반례를 줄일 때는 여기서 통과한 입력만 쓰므로, 조건을 빠짐없이 적으세요.
# en: A counterexample is shrunk only to inputs that pass here, so leave no rule out.
import re
import sys

first, *grid = sys.stdin.read().splitlines()

assert re.fullmatch(r"[1-9][0-9]* [1-9][0-9]*", first)
rows, cols = map(int, first.split())
assert 1 <= rows <= 50
assert 1 <= cols <= 50

assert len(grid) == rows
for row in grid:
    assert len(row) == cols
    assert set(row) <= {".", "#"}
