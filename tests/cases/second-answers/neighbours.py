def neighbours(x, y):
    names = ["ul", "up", "ur", "lt", None, "rt", "dl", "dn", "dr"]
    around = [[x + i % 3 - 1, y + i // 3 - 1] for i in range(9)]
    return {name: spot for name, spot in zip(names, around) if name and set(spot) <= set(range(8))}
