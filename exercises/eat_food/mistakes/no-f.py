# The curly brackets are printed as they are. They are filled in only in a special kind of string.
# Look at how that kind begins in the lesson.
def eat_food(food):
    print("Bite the {food}")
    print("Chew the {food}")
    print("Taste the {food}")
    print("Swallow the {food}")
