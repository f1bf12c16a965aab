export class Human {
  birthday = null;
  height = null;
  weight = null;
  awake = true;
  constructor(public name: string) {}
  sleep = () => {
    this.awake = false;
  };
  wakeup = () => {
    this.awake = true;
  };
  talk = (quote: string) => (this.awake ? `${this.name}: ${quote}` : "Zzz");
}
