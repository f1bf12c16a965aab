def perform_move(board, color, row, col):
    def turn(r, c, dr, dc):
        if r not in range(8) or c not in range(8) or board[r][c] == "E":
            return False
        if board[r][c] == color or turn(r + dr, c + dc, dr, dc):
            board[r][c] = color
            return True
        return False

    if legal := is_valid_move(board, color, row, col):
        for dr in (-1, 0, 1):
            for dc in (-1, 0, 1):
                turn(row + dr, col + dc, dr, dc)
        board[row][col] = color
    return legal
