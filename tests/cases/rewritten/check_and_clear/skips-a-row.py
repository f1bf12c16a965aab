def show(well):
    print("\n".join("".join(block if block else "_" for block in level) for level in well))


def check_and_clear(well):
    tall, wide = len(well), len(well[0])
    y = 0
    while y < len(well):
        if all(well[y]):
            well.pop(y)
        y += 1
    well[:0] = [[""] * wide for _ in range(tall - len(well))]
    show(well)
