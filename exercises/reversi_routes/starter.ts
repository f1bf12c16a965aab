type Game = { board: string[][]; current_player: string | null };
type Reply = { valid: boolean; new_board: string[][]; next_player: string | null };

// GET /initialize-board
function initialize_game(): Game {
  return { board: [], current_player: null }; // Replace this line.
}

// POST /perform-move
function play_move(game: Game, row: number, col: number): Reply {
  return { valid: false, new_board: [], next_player: null }; // Replace this line.
}
