function eat_food(food: string) {
  // Print the four steps here.
}
