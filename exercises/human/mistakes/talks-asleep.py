# Your human does fall asleep, but carries on talking. What should `talk` look at before it chooses an answer?
class Human:
    def __init__(self, name):
        self.name = name
        self.birthday = None
        self.height = None
        self.weight = None
        self.awake = True

    def sleep(self):
        self.awake = False

    def wakeup(self):
        self.awake = True

    def talk(self, quote):
        return f"{self.name}: {quote}"
