def eat_food(food):
    print("Bite the", food)
    print("Chew the", food)
    print("Taste the", food)
    print("Swallow the", food)
