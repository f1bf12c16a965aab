def check_bunch_match(bunch, symbol):
    return set(bunch) == {symbol}
