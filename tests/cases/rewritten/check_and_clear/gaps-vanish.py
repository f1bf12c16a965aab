def check_and_clear(well):
    tall, wide = len(well), len(well[0])
    well[:] = filter(lambda level: not all(level), well)
    well[:0] = [[""] * wide for _ in range(tall - len(well))]
    for level in well:
        print(*level, sep="")
