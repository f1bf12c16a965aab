from collections import deque


def collect_reachable(board, player):
    seen, queue = [], deque([(board, player)])
    while queue:
        now, turn = queue.popleft()
        seen.append(now)
        if not (is_winner(now, "X") or is_winner(now, "O")):
            queue.extend(
                (move(now, r, c, turn), other_player(turn)) for r in range(3) for c in range(3) if not now[r][c]
            )
    return seen
