const otherPlayer = (mark: string) => "XO".replace(mark, "");
