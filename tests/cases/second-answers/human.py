from dataclasses import dataclass


@dataclass
class Human:
    name: str
    birthday: object = None
    height: object = None
    weight: object = None
    awake: bool = True

    def sleep(self):
        self.awake = False

    def wakeup(self):
        self.awake = True

    def talk(self, quote):
        return ": ".join([self.name, quote]) if self.awake else "Zzz"
