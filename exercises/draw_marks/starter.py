def clear_graphics_board():
    # Use clear_canvas() and line(x1, y1, x2, y2).
    pass


def draw_x(row, col):
    pass


def draw_o(row, col):
    # Use circle(x, y, radius).
    pass
