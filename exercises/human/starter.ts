class Human {
  // List the five attributes here.

  constructor(name: string) {
    // Keep the name.
  }

  // Add the methods sleep, wakeup and talk.
}
