print(sum(set(map(int, input().split()))))
