# Your marks land with row and column exchanged. On the canvas x goes across, and y goes down.
# Which of `row` and `col` tells you how far across a square is?
def clear_graphics_board():
    clear_canvas()
    for place in [100, 200]:
        line(place, 0, place, 300)
        line(0, place, 300, place)


def draw_x(row, col):
    x = row * 100 + 50
    y = col * 100 + 50
    line(x - 30, y - 30, x + 30, y + 30)
    line(x - 30, y + 30, x + 30, y - 30)


def draw_o(row, col):
    circle(row * 100 + 50, col * 100 + 50, 30)
