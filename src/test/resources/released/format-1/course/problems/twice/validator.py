assert int(input()) >= 0
