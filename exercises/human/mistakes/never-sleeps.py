# After `sleep()`, your human is still awake. The method has to change the attribute of this very instance.
# Is it changing a local variable, or only comparing?
class Human:
    def __init__(self, name):
        self.name = name
        self.birthday = None
        self.height = None
        self.weight = None
        self.awake = True

    def sleep(self):
        awake = False

    def wakeup(self):
        self.awake = True

    def talk(self, quote):
        if self.awake:
            return f"{self.name}: {quote}"
        else:
            return "Zzz"
