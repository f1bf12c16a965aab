# Mutants that are still right answers, by exercise, as `npm run mutate` names them.
# A name that ends in * covers every survivor that starts that way.

choose_move:
  - why: Any legal move is right, so it does not matter how the moves are scored.
    mutants: ["WEIGHTS: *", "score: *"]
