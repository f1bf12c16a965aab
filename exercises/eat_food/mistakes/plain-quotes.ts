// `${food}` is printed as it is. It is filled in only in a template string. Which marks go round one of those?
function eat_food(food: string) {
  console.log("Bite the ${food}");
  console.log("Chew the ${food}");
  console.log("Taste the ${food}");
  console.log("Swallow the ${food}");
}
