# There are two spaces before the food. When you print, a comma adds one space by itself. Where does the other come from?
def eat_food(food):
    print("Bite the ", food)
    print("Chew the ", food)
    print("Taste the ", food)
    print("Swallow the ", food)
