def show(well):
    print("\n".join("".join(block if block else "_" for block in level) for level in well))


def check_and_clear(well):
    tall, wide = len(well), len(well[0])
    well[:] = filter(lambda level: not all(level), well)
    well[:0] = [["" for _ in range(12)] for _ in range(tall - len(well))]
    show(well)
