class Stack:
    def __init__(self):
        self.values = []

    def push(self, value):
        self.values.append(value)

    def pop(self):
        if len(self.values) == 0:
            raise IndexError("the stack is empty")
        return self.values.pop()

    def __len__(self):
        return len(self.values)
