print(math.floor(3.5))
# expect: RE
# hint: add 'import math'
