# Only your last number is divided by 3. Division happens before addition, as it does in maths.
# How can you make the adding happen first?
def average(a, b, c):
    return a + b + c / 3
