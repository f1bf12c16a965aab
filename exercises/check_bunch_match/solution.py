def check_bunch_match(bunch, symbol):
    for item in bunch:
        if item != symbol:
            return False
    return True
