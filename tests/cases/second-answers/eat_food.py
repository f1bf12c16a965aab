def eat_food(food):
    print("\n".join("%s the %s" % (step, food) for step in ("Bite", "Chew", "Taste", "Swallow")))
