loop:
  term: loop
  meaning: Code that repeats, such as `for`.
