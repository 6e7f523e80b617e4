"""The expert: a policy learnt by self-play, and a search in the worlds that fit the play so far.

These modules load Numba and NumPy, so nothing imports them until an expert has to think.
"""
