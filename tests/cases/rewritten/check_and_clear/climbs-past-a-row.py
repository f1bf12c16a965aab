def show(well):
    print("\n".join("".join(block if block else "_" for block in level) for level in well))


def check_and_clear(well):
    tall, wide = len(well), len(well[0])
    for y in reversed(range(tall)):
        if all(well[y]):
            well[: y + 1] = [[""] * wide] + well[:y]
    show(well)
