# Every answer is the wrong way round. Your function says whether the row has a gap.
# The question is whether it has none.
def check_row_complete(row):
    return "" in row
