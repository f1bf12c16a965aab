# Your function eats curry whatever it is given. The caller chooses the food. Which variable holds their choice?
def eat_food(food):
    print("Bite the curry")
    print("Chew the curry")
    print("Taste the curry")
    print("Swallow the curry")
