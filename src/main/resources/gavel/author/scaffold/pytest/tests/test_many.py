from stack import Stack


def test_holds_a_thousand_values():
    stack = Stack()
    for value in range(1000):
        stack.push(value)
    assert [stack.pop() for _ in range(1000)] == list(range(999, -1, -1))
