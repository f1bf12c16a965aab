class Human:
    def __init__(self, name):
        # Set the five attributes.
        pass

    # Add the methods sleep, wakeup and talk.
