def times_table(n):
    if n > 1:
        times_table(n - 1)
    for a in range(1, n + 1):
        print("%dx%d=%2d" % (a, n, a * n), end="  ")
    print()
