def clear_graphics_board():
    clear_canvas()
    for start in (0, 100, 200):
        for at in (100, 200):
            line(at, start + 100, at, start, "grey")
            line(start + 100, at, start, at, "grey")


def draw_x(row, col):
    x, y = col * 100 + 50, row * 100 + 50
    for dx in (-15, 15):
        line(x + dx, y + 15, x - dx, y - 15, "red")


def draw_o(row, col):
    circle(col * 100 + 50, row * 100 + 50, 15, "blue")
