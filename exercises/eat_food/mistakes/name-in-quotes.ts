// You print the word `food` itself. Text in quotes is printed just as it is written.
// How do you print the value that a variable holds?
function eat_food(food: string) {
  console.log("Bite the", "food");
  console.log("Chew the", "food");
  console.log("Taste the", "food");
  console.log("Swallow the", "food");
}
