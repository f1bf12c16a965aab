def check_and_clear(board):
    # 1. Change board in place. You can call check_row_complete(row).
    # 2. Print it, with _ for an empty square.
    pass
