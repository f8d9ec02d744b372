class Stack:
    def __init__(self):
        self.values = [None] * 10
        self.size = 0

    def push(self, value):
        self.values[self.size] = value
        self.size += 1

    def pop(self):
        if self.size == 0:
            raise IndexError("the stack is empty")
        self.size -= 1
        return self.values[self.size]

    def __len__(self):
        return self.size
