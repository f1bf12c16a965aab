export const eatFood = (food: string) =>
  ["Bite", "Chew", "Taste", "Swallow"].forEach((step) => console.log(step, "the", food));
