def show(well):
    print("\n".join("".join(block if block else "_" for block in level) for level in well))


def check_and_clear(well):
    tall, wide = len(well), len(well[0])
    well = list(filter(lambda level: not all(level), well))
    while len(well) < tall:
        well = [[""] * wide] + well
    show(well)
