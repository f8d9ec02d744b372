import pytest

from stack import Stack


def test_starts_empty():
    assert len(Stack()) == 0


@pytest.mark.parametrize("values", [[7], [1, 2, 3]], ids=["one", "three"])
def test_pop_gives_the_last_value(values):
    stack = Stack()
    for value in values:
        stack.push(value)
    assert stack.pop() == values[-1]
    assert len(stack) == len(values) - 1


def test_an_empty_stack_raises():
    with pytest.raises(IndexError):
        Stack().pop()
