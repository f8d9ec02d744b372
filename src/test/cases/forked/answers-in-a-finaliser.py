class Answer:
    def __del__(self):
        print(3)


kept = Answer()
# expect: AC
# runner: fresh
