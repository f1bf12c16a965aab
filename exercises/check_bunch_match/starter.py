def check_bunch_match(bunch, symbol):
    # Is every item of bunch the symbol?
    pass
