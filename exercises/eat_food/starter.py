def eat_food(food):
    # Print the four steps here, in place of "pass".
    pass
