import re

WIN = r"^(?:...)*?([XO])\1\1|([XO])..\2..\2|^([XO])...\3...\3|^..([XO]).\4.\4"


def get_ttt_winner(board):
    match = re.search(WIN, "".join(sum(board, [])))
    return match.group(match.lastindex) if match else "N"
