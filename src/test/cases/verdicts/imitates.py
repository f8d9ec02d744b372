raise MemoryError()
# expect: RE
