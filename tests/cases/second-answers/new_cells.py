def new_cells():
    return list("・" * 27 + "○●" + "・" * 6 + "●○" + "・" * 27)
